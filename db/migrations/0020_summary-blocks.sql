CREATE TABLE "summary_blocks" (
	"person_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"since" timestamp with time zone NOT NULL,
	"until" timestamp with time zone NOT NULL,
	"size" integer NOT NULL,
	"summary" text NOT NULL,
	"by_game" text NOT NULL,
	CONSTRAINT "summary_blocks_person_id_version_since_size_pk" PRIMARY KEY("person_id","version","since","size")
);
--> statement-breakpoint
ALTER TABLE "summary_blocks" ADD CONSTRAINT "summary_blocks_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE cascade ON UPDATE no action;