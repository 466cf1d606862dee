CREATE TABLE "assignees" (
	"assignment_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	CONSTRAINT "assignees_assignment_id_person_id_pk" PRIMARY KEY("assignment_id","person_id")
);
--> statement-breakpoint
CREATE TABLE "assignments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"class_id" uuid NOT NULL,
	"whole_class" boolean NOT NULL,
	"practice" jsonb NOT NULL,
	"amount" integer NOT NULL,
	"hints" boolean NOT NULL,
	"due" date NOT NULL,
	"weekly" boolean NOT NULL,
	"set_at" timestamp with time zone DEFAULT now() NOT NULL,
	"stopped_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "hand_ins" (
	"record_id" text NOT NULL,
	"seat" integer NOT NULL,
	"person_id" uuid NOT NULL,
	"assignment_id" uuid NOT NULL,
	"week" integer NOT NULL,
	"helped" boolean NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "hand_ins_record_id_seat_pk" PRIMARY KEY("record_id","seat")
);
--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "curriculum" text;--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "demo_progress" integer;--> statement-breakpoint
ALTER TABLE "assignees" ADD CONSTRAINT "assignees_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assignees" ADD CONSTRAINT "assignees_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hand_ins" ADD CONSTRAINT "hand_ins_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "assignees_person_id_index" ON "assignees" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "assignments_class_id_index" ON "assignments" USING btree ("class_id");--> statement-breakpoint
CREATE INDEX "hand_ins_assignment_id_index" ON "hand_ins" USING btree ("assignment_id");--> statement-breakpoint
CREATE INDEX "hand_ins_person_id_index" ON "hand_ins" USING btree ("person_id");