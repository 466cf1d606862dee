// Without a file of its own, Next would take Reckon's from the root, and this server would open Reckon's database.
export function register() {}
