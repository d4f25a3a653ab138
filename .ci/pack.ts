// `deno pack` lists no member of the workspace as a dependency, and no least runtime. This adds both,
// and the licence. No registry has `@naipe/cards`, so the other two carry it inside.

const LIBRARIES = ["cards", "poker-rules", "set-i-mig"];
/** For `toSorted`. */
const ENGINES = { node: ">=20" };

function run(cwd: string, program: string, ...args: string[]): void {
  if (!new Deno.Command(program, { args, cwd, stderr: "inherit" }).outputSync().success) {
    Deno.exit(1);
  }
}

const read = (path: string): Record<string, object> => JSON.parse(Deno.readTextFileSync(path));

/** Gives the fields that say so. npm installs nothing for a bundled package, so its needs become ours. */
function bundleCards(folder: string): object {
  const inside = `${folder}/node_modules/@naipe/cards`;
  Deno.mkdirSync(inside, { recursive: true });
  run(".", "tar", "xzf", "dist/cards.tgz", "-C", inside, "--strip-components=1");
  const { dependencies, ...manifest } = read(`${inside}/package.json`);
  Deno.writeTextFileSync(`${inside}/package.json`, JSON.stringify(manifest, null, 2));
  return {
    dependencies: { ...dependencies, "@naipe/cards": manifest.version },
    bundleDependencies: ["@naipe/cards"],
  };
}

Deno.mkdirSync("dist", { recursive: true });
for (const name of LIBRARIES) {
  const work = Deno.makeTempDirSync();
  run(
    `packages/${name}`,
    Deno.execPath(),
    "pack",
    "--quiet",
    "--allow-dirty",
    "--output",
    `${work}/plain.tgz`,
  );
  run(work, "tar", "xzf", "plain.tgz");
  Deno.copyFileSync("LICENSE", `${work}/package/LICENSE`);
  const manifest = read(`${work}/package/package.json`);
  const own = { ...manifest, engines: ENGINES, sideEffects: false };
  const whole = name === "cards" ? own : { ...own, ...bundleCards(`${work}/package`) };
  Deno.writeTextFileSync(`${work}/package/package.json`, JSON.stringify(whole, null, 2));
  run("dist", "tar", "czf", `${name}.tgz`, "-C", work, "package");
  Deno.removeSync(work, { recursive: true });
  console.log(`Wrote dist/${name}.tgz`);
}
