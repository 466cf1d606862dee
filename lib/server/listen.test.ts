import { expect, test } from "vitest";
import { addressesOf } from "./listen";

const networks = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wifi: [
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ],
};

test.each([
  ["127.0.0.1", ["http://localhost:3000"]],
  ["::1", ["http://[::1]:3000"]],
  ["0.0.0.0", ["http://localhost:3000", "http://192.0.2.7:3000"]],
])("a server on %s is found at %j", (host, addresses) => {
  expect(addressesOf(host, 3000, networks)).toEqual(addresses);
});
