// node brotli.mjs FILE...
// Writes FILE.br beside each.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { brotliCompressSync, constants } from "node:zlib";

// The best quality, 11, saves another 12% but adds over half a minute to a first build.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
for (const file of process.argv.slice(2)) {
  writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file), { params }));
}
