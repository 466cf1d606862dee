ALTER TABLE "classes" ADD COLUMN "week_starts_on" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "letter_language" text;