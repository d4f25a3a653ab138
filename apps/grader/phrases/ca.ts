import { CATALAN, de } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";
import type { Phrases } from "./en.ts";

const { all, any, counted } = CATALAN;

export const phrases: Phrases = {
  run: (program) => `executar ${program}`,
  judge: (path) => `jutjar ${path}`,
  remove: (path) => `esborrar ${path}`,
  makeScratch: "crear una carpeta temporal",
  notInstalled: "no es troba; està instal·lat?",
  install: (what) => `no s'ha trobat, o no funciona; està instal·lat? Ve amb ${what}`,
  windowsHeader: (name) =>
    `el programa inclou ${
      quote(name)
    }, que només tenen alguns compiladors per a Windows: treu aquesta línia i el que la necessiti`,
  notUtf8: (path) =>
    `El fitxer ${
      quote(path)
    } té una altra codificació, i potser falla per això: desa'l com a UTF-8`,
  choseEntry: (entry, entries) =>
    `El programa podria començar a ${any(entries)}, i naipe ha triat ${entry}.`,
  jutgeRefusesWarning: (warning) =>
    `Jutge.org rebutjaria aquest programa, perquè tracta aquest avís com un error: ${warning}`,
  jutgeP1Refuses: (warning) =>
    `P1++, el compilador de Jutge.org per als primers cursos, rebutjaria aquest programa, perquè tracta aquest avís com un error: ${warning}`,
  jutgeRefusesClass: (name) =>
    `Jutge.org rebutjaria aquest programa: la seva classe principal s'ha de dir Main i no ha de ser en cap paquet, però és ${name}`,
  appArmor: (cause) =>
    `AppArmor impedeix aïllar els programes, com passa a Ubuntu 24.04: ${cause}\nPermet-ho fins al proper reinici amb \`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\`. Per executar els programes amb els teus permisos, afegeix --no-sandbox.`,
  twoDrivers: (first, second) =>
    `${first} i ${second} són en el mateix llenguatge: dona un sol --driver per llenguatge`,
  notADriver: (known) => `un --driver és un sol fitxer, acabat en ${any(known)}`,
  largeTest: "una prova té un límit de 8 MiB",
  unknownExtension: (known) =>
    `s'esperava un fitxer acabat en ${any(known)}, o una ordre després de --`,
  removedOwnFiles: "ha esborrat els seus propis fitxers",
  badTest: (fault) =>
    `prova incorrecta: ${fault}\nCorregeix-la, o afegeix --trust-tests per fer-la servir tal com és.`,
  otherAnswer: (place, theirs, ours) =>
    `la resposta ${place} és ${quote(theirs)}, però naipe diu ${quote(ours)}`,
  tryBrief: "--brief demana només els guanyadors",
  emptyPart: (prefix, name) =>
    `el nom de cap prova no comença per ${quote(prefix)}: els noms són com ${quote(name)}`,
  largeSource: (files) => `un programa té un límit de 16 MiB i ${counted(files, "fitxer")} de codi`,
  noSource: (known) => `no conté cap fitxer acabat en ${any(known)}`,
  severalEntries: (paths) =>
    `conté diversos programes, que comencen a ${all(paths)}: indica'n un, o digues-li main`,
  notParts: "s'esperava una llista amb part, prefix i points",
  badPart: (place, entry) =>
    `l'entrada ${place}, ${entry}, necessita un prefix, i uns points que siguin un nombre sense cometes`,
  noBubblewrap: "no es troba bubblewrap",
  noSandbox: (cause) =>
    `no hi ha cap entorn aïllat per als programes: ${cause}\nA Linux, instal·la'l, per exemple amb \`sudo apt install bubblewrap\`, i permet-li fer servir espais de noms d'usuari. En un altre sistema, fes servir una màquina virtual amb Linux o WSL. Per executar els programes amb els teus permisos, afegeix --no-sandbox.`,
  notClass: "s'esperava una carpeta o un .zip",
  emptyClass: "no conté cap estudiant",
  largeClass: (files) =>
    `una classe té un límit ${
      de(counted(files, "fitxer"))
    }, i el seu zip, d'1 GiB; si és més gran, descomprimeix-lo abans`,
  leadsOutside: (path) =>
    `l'arxiu comprimit té una entrada que apunta fora de la seva carpeta: ${quote(path)}`,
  largeSubmission: (limits) =>
    `un lliurament té un límit de ${
      counted(limits.files, "fitxer")
    }, ${limits.mebibytes} MiB de codi i zips, i ${limits.depth} zips l'un dins de l'altre`,
  nothingToJudge: (others, known) =>
    `${
      others.length === 0 ? "no s'ha lliurat cap fitxer" : `no hi ha codi a ${all(others)}`
    }: s'esperava ${any([...known, ".zip"])}`,
  classInside: (folder) =>
    `els lliuraments de diversos estudiants són dins de ${folder}: indica aquesta carpeta, o el seu zip`,
  noPoints: "els punts no poden ser negatius, i alguna part ha de valer més de 0",
  notCalled:
    "Aquí no funciona cap entorn aïllat, així que naipe no ha cridat les funcions del programa, amb què en podria examinar la lògica. Si cap no pot fer malbé els teus fitxers, afegeix --no-sandbox",
  leftOutCopy: (copy) =>
    `${copy} s'ha pres per una còpia i s'ha deixat fora, tot i que difereix de l'original.`,
  whoIsAStudent: (doubts, byFolder, byFile) =>
    `naipe no sap qui són els estudiants.\n${
      doubts.map((doubt) => `  ${doubt}\n`).join("")
    }Afegeix una d'aquestes opcions:\n  --each folder  cada entrada del primer nivell és un estudiant: ${byFolder}\n  --each file    cada fitxer de codi és un estudiant: ${byFile}`,
  reading: (count, names) => `${counted(count, "estudiant")} (${names})`,
  holdsPrograms: (entry, count, paths) =>
    `${entry} conté ${counted(count, "programa", "programes")}: ${paths}`,
  folderAmongFiles: (entry) => `${entry} és una carpeta, al costat d'estudiants que no ho són`,
  folderBesideDownload: (entry) =>
    `${entry} és una carpeta, i no forma part de la baixada que té al costat`,
  handedInSeveral: (entries) =>
    `${
      all(entries)
    } s'han pres per la feina d'un sol estudiant, i només se n'ha corregit un programa.`,
  packedTest: "una prova per jutjar programes no pot estar comprimida: descomprimeix-la abans",
};
