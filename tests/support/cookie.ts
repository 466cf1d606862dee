import { encode } from "next-auth/jwt";

const NAME = "authjs.session-token";

/** The cookie that the server would have set for a sign-in, made with the secret from its database. */
export async function cookieFor(signIn: string, secret: string) {
  return { name: NAME, value: await encode({ token: { sub: signIn }, secret, salt: NAME }) };
}
