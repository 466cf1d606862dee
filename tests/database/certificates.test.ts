// A Postgres of its own that takes only TLS, with certificates that OpenSSL makes here.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { startServer } from "../support/reckon";
import { asItIs } from "./support/contents";
import { freshFolder } from "./support/databases";
import { startPostgres } from "./support/setup";

describe.runIf(findPostgres())("a server whose certificate is for 127.0.0.1, from the school's own authority", () => {
  let [folder, origin] = ["", ""];
  beforeAll(async () => {
    let clear: () => unknown;
    folder = freshFolder((given) => {
      clear = given;
    });
    const make = (name: string, subject: string, more = "") => {
      const key = `-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout ${name}.key`;
      const args = `req -x509 ${key} -out ${name}.crt -subj /CN=${subject} ${more}`;
      execFileSync("openssl", args.trim().split(" "), { cwd: folder, stdio: "pipe" });
    };
    make("school", "school");
    make("stranger", "stranger");
    make("server", "database", "-CA school.crt -CAkey school.key -addext subjectAltName=IP:127.0.0.1");
    make("client", "reckon", "-CA school.crt -CAkey school.key");
    const copies = ["server.crt", "server.key", "school.crt"].map((name) => [name, readFileSync(join(folder, name))]);
    const rules = "hostssl template1 all 127.0.0.1/32 cert\nhostssl postgres all 127.0.0.1/32 scram-sha-256\n";
    const server = await startPostgres(findPostgres(), {
      settings: ["fsync=off", "ssl=on", "ssl_ca_file=school.crt"],
      files: { ...Object.fromEntries(copies), "pg_hba.conf": rules },
    });
    origin = server.url.replace(/postgres$/, "");
    return () => server.stop().then(clear);
  });

  function connect(rest: string, host = "127.0.0.1") {
    const url = origin.replace("127.0.0.1", host) + rest.replace(/\w+\.(crt|key)/g, (name) => join(folder, name));
    return asItIs({ url }, (db) => rows(db, sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`));
  }

  test.each([
    ["postgres?sslmode=verify-full&sslrootcert=school.crt"],
    ["postgres?sslmode=verify-ca&sslrootcert=school.crt", "localhost"],
    ["postgres?sslrootcert=school.crt"],
    ["postgres?sslmode=require&channel_binding=require"],
    ["template1?sslmode=verify-full&sslrootcert=school.crt&sslcert=client.crt&sslkey=client.key"],
  ])("takes %s", async (rest, host = undefined) => {
    expect(await connect(rest, host)).toEqual([{ ssl: true }]);
  });

  const UNTRUSTED = /certificate.*\. Check its host, sslrootcert/;
  test.each([
    ["postgres?sslmode=verify-full&sslrootcert=stranger.crt", UNTRUSTED],
    ["postgres?sslmode=require&sslrootcert=stranger.crt", UNTRUSTED],
    ["postgres?sslmode=verify-full&sslrootcert=school.crt", UNTRUSTED, "localhost"],
    ["postgres?sslmode=verify-full&sslrootcert=school.key", UNTRUSTED],
    ["postgres?sslrootcert=system", UNTRUSTED],
    ["postgres?sslmode=verify-ca&sslcert=client.crt&sslkey=client.key", UNTRUSTED],
    ["postgres?sslmode=verify_full&sslrootcert=school.crt", "The sslmode in DATABASE_URL must be one of"],
    ["postgres?sslrootcert=missing.crt", /Cannot read the sslrootcert.*no such file.*missing\.crt/],
    ["postgres?sslmode=disable", "no encryption"],
    ["template1?sslrootcert=school.crt", "requires a valid client certificate"],
    ["template1?sslrootcert=school.crt&sslcert=client.crt&sslkey=stranger.key", /mismatch.*sslkey/],
  ])("refuses %s", async (rest, refusal, host = undefined) => {
    await expect(connect(rest, host)).rejects.toThrow(refusal);
  });

  test.each([
    ["a file beside the command", "sslmode=verify-full&sslrootcert=school.crt", {}],
    ["the authorities that Node trusts", "sslrootcert=system", { NODE_EXTRA_CA_CERTS: "school.crt" }],
  ])("the built server trusts %s", async (_, query, env) => {
    const server = await startServer([], { DATABASE_URL: `${origin}postgres?${query}`, ...env }, { cwd: folder });
    const health = await fetch(`${server.url}/api/v1/health`).finally(() => server.stop());
    expect(health.status).toBe(200);
  });
});
