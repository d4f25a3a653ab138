/** Something that the user can put right. It ends a command with its message and exit code 2. */
export class UserError extends Error {}
