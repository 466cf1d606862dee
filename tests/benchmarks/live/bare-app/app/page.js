import postgres from "postgres";

// As a room's page is.
export const dynamic = "force-dynamic";

const sql = postgres(process.env.DATABASE_URL);

async function insert(move) {
  "use server";
  await sql`insert into moves (move) values (${JSON.stringify(move)})`;
  return { ok: true };
}

export default function Page() {
  return <form action={insert} />;
}
