CREATE TABLE "cards" (
	"id" integer PRIMARY KEY NOT NULL,
	"numbers" smallint[] NOT NULL,
	"target" smallint NOT NULL,
	"stars" smallint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "solutions" (
	"card_id" integer NOT NULL,
	"position" integer NOT NULL,
	"size" smallint NOT NULL,
	"text" text NOT NULL,
	"plain" boolean NOT NULL,
	"expression" jsonb NOT NULL,
	CONSTRAINT "solutions_card_id_position_pk" PRIMARY KEY("card_id","position")
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "solutions" ADD CONSTRAINT "solutions_card_id_cards_id_fk" FOREIGN KEY ("card_id") REFERENCES "public"."cards"("id") ON DELETE cascade ON UPDATE no action;