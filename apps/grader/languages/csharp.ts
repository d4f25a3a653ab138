import { dirname, join } from "@naipe/terminal/paths";
import PROBE from "../probes/NaipeProbe.cs" with { type: "text" };
import {
  captures,
  extensionOf,
  filesIn,
  groupsOf,
  partsOf,
  type Toolchain,
  withoutComments,
} from "./language.ts";

/** It is for whichever SDK is installed, and needs no package. */
const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <OutputType>Exe</OutputType>
    <ImplicitUsings>enable</ImplicitUsings>
    <UseAppHost>false</UseAppHost>
    <UseSharedCompilation>false</UseSharedCompilation>
    <GenerateAssemblyInfo>false</GenerateAssemblyInfo>
    <RunAnalyzers>false</RunAnalyzers>
    <NuGetAudit>false</NuGetAudit>
    <RestoreSources>.</RestoreSources>
  </PropertyGroup>
</Project>`;
const BUILD =
  "dotnet build .naipe/main.csproj -o .naipe/out -m:1 -nodeReuse:false -nologo -clp:ErrorsOnly;NoSummary";
const EMPTY_MAIN = "static class NaipeProbeMain { static void Main() {} }";

function starts(source: string): boolean {
  const text = withoutComments(source),
    [beforeTypes] = text.split(/\b(?:namespace|class|struct|interface|enum|record)\s/);
  return /\bstatic\s[\w\s<>]*\bMain\s*\(/.test(text) || /\bConsole\.|\);/.test(beforeTypes);
}

export const CSHARP: Toolchain = {
  extensions: [".cs"],
  install: ".NET SDK 6+ (dot.net)",
  tools: {
    dotnet: 'real=$(readlink -f "$(command -v dotnet)") && echo "$real" && dirname "$real"',
  },
  hasProbe: true,
  starts,
  uses(path, text) {
    const names = new Set(captures(withoutComments(text), /(\p{Lu}[\p{L}\w]*)/gu));
    return filesIn(dirname(path)).filter((other) =>
      extensionOf(other) === ".cs" && names.has(other.slice(dirname(path).length + 1, -3)) &&
      !starts(Deno.readTextFileSync(other))
    );
  },

  recipe(project, { folder, probing }) {
    const { entry, texts } = project;
    const parts = partsOf(project, CSHARP).filter((path) =>
      path === entry || !starts(texts.get(path)!) && !/^\s*\[assembly:/m.test(texts.get(path)!)
    );
    const copies = parts.map((
      path,
      i,
    ) => [`.naipe/${i}.cs`, `#line 1 "${join(folder, path)}"\n${texts.get(path)}`]);
    return {
      files: {
        ...Object.fromEntries(copies),
        ...probing &&
          { ".naipe/NaipeProbe.cs": PROBE + (starts(texts.get(entry)!) ? "" : EMPTY_MAIN) },
        ".naipe/main.csproj": PROJECT,
      },
      env: {
        DOTNET_CLI_HOME: join(folder, ".naipe"),
        DOTNET_CLI_TELEMETRY_OPTOUT: "1",
        DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
        DOTNET_GENERATE_ASPNET_CERTIFICATE: "0",
        DOTNET_NOLOGO: "1",
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
        DOTNET_EnableDiagnostics: "0",
        // Otherwise the runtime maps a file far larger than the sandbox allows.
        DOTNET_EnableWriteXorExecute: "0",
      },
      compile: [BUILD.split(" ")],
      run: () => ["dotnet", ".naipe/out/main.dll"],
      misstep(stderr) {
        const what = /^Unhandled exception\. (?:\w+\.)*(.*)/m.exec(stderr)?.[1];
        return what ? { what, places: groupsOf(stderr, / in (.+\.cs):line (\d+)/g) } : undefined;
      },
    };
  },
};
