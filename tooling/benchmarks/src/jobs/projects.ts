/** A repository of 41 commits by two authors, in which one commit changes the tax rate. */
export const HISTORY = `
git init -q -b main && mkdir src docs
printf 'export const TAX_RATE = 0.19;\\nexport const CURRENCY = "EUR";\\n' > src/rates.js
echo '# Shop' > README.md && git add . && git commit -qm 'Start the shop'
for n in $(seq 1 40); do
  echo "export const limit$n = $((n * 7));" >> "src/part$((n % 5)).js"
  if [ $n = 23 ]; then sed -i 's/0.19/0.21/' src/rates.js; fi
  git add . && git commit -qm "$([ $((n % 4)) = 0 ] && echo fix || echo feat): set limit $n" --author "team-$((n % 2)) <team@example.com>"
done`;

/** The history, with a branch that conflicts with main. */
export const CONFLICT = `${HISTORY}
git switch -qc discount main~25 && sed -i 's/0.19/0.17/' src/rates.js && git commit -qam 'Lower the tax rate'
echo 'Discounts' > docs/discount.md && git add . && git commit -qm 'Describe discounts' && git switch -q main`;

/** A Node project with a failing test, a linter and a build. */
export const NODE_PROJECT = {
  'package.json': JSON.stringify({
    name: 'shop',
    version: '1.4.2',
    scripts: { build: 'node build.js', lint: 'node --check total.js', test: 'node test.js' },
  }),
  'total.js': 'module.exports = (prices) => prices.reduce((sum, price) => sum + price, 1);\n',
  'test.js': `const total = require('./total.js')([2, 3]);
console.log(total === 5 ? 'ok 1 - adds prices' : 'not ok 1 - adds prices: got ' + total);
process.exitCode = total === 5 ? 0 : 1;`,
  'build.js': "require('fs').copyFileSync('total.js', 'bundle.js'); console.log('Wrote bundle.js');",
};

/** A build of 1,200 files, with one warning and one error in the middle of its output. */
export const NOISY_PROJECT = {
  'package.json': JSON.stringify({ name: 'shop', version: '1.0.0', scripts: { build: 'node build.js' } }),
  'build.js': `for (let n = 1; n <= 1200; n++) {
  console.log('[' + n + '/1200] Compiling src/' + ['cart', 'orders', 'users', 'search'][n % 4] + '/module' + n + '.ts (' + ((n * 37) % 90) + ' ms)');
  if (n === 310) console.log('src/users/module310.ts:8:3 - warning: "legacyId" is never read.');
  if (n === 702) console.log('src/users/module702.ts:41:7 - error TS2322: Type "string" is not assignable to type "number".');
}
console.log('Build failed with 1 error and 1 warning.');
process.exitCode = 1;`,
};

/** A database of 30 customers and 600 orders. */
export const DATABASE = `sqlite3 shop.db "
create table customers (id integer primary key, name text, country text);
create table orders (id integer primary key, customer_id integer references customers, cents integer, status text);
insert into customers select value, 'Customer ' || value, substr('DEFRES', value % 3 * 2 + 1, 2) from generate_series(1, 30);
insert into orders select value, value * 7 % 30 + 1, value * 389 % 20000, iif(value % 9, 'paid', 'refunded') from generate_series(1, 600);"`;

/** A tree of source files, and a web server's log. */
export const FILES = `
for area in cart orders users; do
  mkdir -p src/$area
  for n in $(seq 1 12); do
    for line in $(seq 1 30); do echo "export const value$line = fetchPrice($((n * line)));"; done > src/$area/file$n.ts
    if [ $((n % 5)) = 0 ]; then echo "// TODO: replace legacyClient in $area" >> src/$area/file$n.ts; fi
  done
done
for n in $(seq 1 3000); do echo "10.0.0.$((n % 17)) GET /items/$((n % 23)) $((n % 11 ? 200 : 500))"; done > access.log
echo '{"services": [{"name": "cart", "port": 81}, {"name": "users", "port": 82}]}' > services.json`;
