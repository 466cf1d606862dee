CREATE TABLE "daily_deals" (
	"day" date PRIMARY KEY NOT NULL,
	"numbers" integer[] NOT NULL,
	"target" integer NOT NULL,
	"tiles" integer[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_tries" (
	"identity" text NOT NULL,
	"day" date NOT NULL,
	"part" text NOT NULL,
	"person_id" uuid,
	"room_id" uuid,
	"unaided" integer DEFAULT 0 NOT NULL,
	"helped" integer DEFAULT 0 NOT NULL,
	"finished" boolean DEFAULT false NOT NULL,
	CONSTRAINT "daily_tries_identity_day_part_pk" PRIMARY KEY("identity","day","part")
);
--> statement-breakpoint
CREATE TABLE "members" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "members_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"room_id" uuid NOT NULL,
	"identity" text,
	"person_id" uuid,
	"name" text NOT NULL,
	"computer" integer,
	"level" text DEFAULT 'easy' NOT NULL,
	"owner" boolean DEFAULT false NOT NULL,
	"plays" boolean DEFAULT true NOT NULL,
	"seat" integer,
	"removed" boolean DEFAULT false NOT NULL,
	"present" boolean DEFAULT true NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "members_room_id_identity_unique" UNIQUE("room_id","identity")
);
--> statement-breakpoint
CREATE TABLE "room_events" (
	"record_id" text NOT NULL,
	"position" integer NOT NULL,
	"id" text NOT NULL,
	"event" json NOT NULL,
	CONSTRAINT "room_events_record_id_position_pk" PRIMARY KEY("record_id","position"),
	CONSTRAINT "room_events_record_id_id_unique" UNIQUE("record_id","id")
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"game" text NOT NULL,
	"options" json NOT NULL,
	"class_id" uuid,
	"kind" text DEFAULT 'open' NOT NULL,
	"locked" boolean DEFAULT false NOT NULL,
	"record_id" text,
	"progress" json,
	"sequence" integer DEFAULT 0 NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "rooms_code_unique" UNIQUE("code")
);
--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "public_boards" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "ranked_win" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "room_events" ADD CONSTRAINT "room_events_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_tries_part_day_index" ON "daily_tries" USING btree ("part","day");--> statement-breakpoint
CREATE INDEX "daily_tries_person_id_index" ON "daily_tries" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "daily_tries_room_id_index" ON "daily_tries" USING btree ("room_id");--> statement-breakpoint
CREATE INDEX "members_person_id_index" ON "members" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "rooms_class_id_index" ON "rooms" USING btree ("class_id");--> statement-breakpoint
CREATE INDEX "rooms_record_id_index" ON "rooms" USING btree ("record_id");--> statement-breakpoint
CREATE INDEX "seats_began_at_index" ON "seats" USING btree ("began_at") WHERE ranked_win;