import { assertEquals } from "@std/assert";
import { javaNames } from "./java_names.ts";

const BODY = "{ public static void main(String[] a) {} }";

Deno.test("the file and the main class are found however the source is laid out", () => {
  for (
    const [source, file, main] of [
      [`public class Póker ${BODY}`, "Póker", "Póker"],
      [`import java.util.*;  public final class Sol${BODY}`, "Sol", "Sol"],
      [`/* public class No; void main */ // class Nor {\nclass Sol ${BODY}`, "Main", "Sol"],
      [`class A { char c = '{'; String s = "\\"{ // void main"; }\nclass B ${BODY}`, "Main", "B"],
      [`class A { public class Inner {} } class B ${BODY} class C {}`, "Main", "B"],
      [`public class A {} class B ${BODY}`, "A", "B"],
      [`class A ${BODY} public class B ${BODY}`, "B", "B"],
      [`public class A { enum E {} static class B ${BODY} }`, "A", "A$B"],
      [`public class A { static class B ${BODY} static void main() {} }`, "A", "A"],
      [`package es.upc; public record R() ${BODY}`, "R", "es.upc.R"],
    ]
  ) {
    assertEquals(javaNames(source), { file: `${file}.java`, main }, source);
  }
});
