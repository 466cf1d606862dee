CREATE TABLE "revoked_tokens" (
	"hash" text PRIMARY KEY NOT NULL
);
