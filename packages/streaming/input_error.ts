import { type Fact, joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";

/** Where something is in a file. Lines and columns count from 1. */
interface Place {
  file: string;
  line: number;
  column: number;
}

export class InputError extends UserError {
  readonly line: number;
  readonly column: number;
  /** Without the place. */
  readonly fault: Fact;

  constructor({ file, line, column }: Place, cause: Fact) {
    super(joined`${file}:${line}:${column}: ${cause}`);
    this.line = line;
    this.column = column;
    this.fault = cause;
  }
}
