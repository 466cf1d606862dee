CREATE TABLE "public_totals" (
	"person_id" uuid NOT NULL,
	"board" text NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "public_totals_person_id_board_pk" PRIMARY KEY("person_id","board")
);
--> statement-breakpoint
ALTER TABLE "public_totals" ADD CONSTRAINT "public_totals_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
INSERT INTO "public_totals" ("board", "person_id", "points")
SELECT "part", "person_id", sum("unaided") FROM "daily_tries" WHERE "person_id" IS NOT NULL GROUP BY "part", "person_id"
UNION ALL
SELECT 'match-and-mix', "person_id", count(*) FROM "seats" WHERE "ranked_win" GROUP BY "person_id";
