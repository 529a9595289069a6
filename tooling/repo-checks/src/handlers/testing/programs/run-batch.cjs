// With SHOP_CALLS set, parses each call in that file and prints what every handler received. A failed parse gives null.
module.exports = async function runBatch(parse) {
  if (!process.env.SHOP_CALLS) return parse({ argv: process.argv.slice(2) });
  const results = [];
  for (const call of require(process.env.SHOP_CALLS)) {
    results.push(await parse(call, true).catch(() => null));
  }
  process.exitCode = 0;
  console.log(`\n${JSON.stringify(results)}`);
};
