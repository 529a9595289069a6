import { join } from 'node:path';
import { ROOT } from '@verbport/test-kit';
import { type Job, programs } from './job.js';
import { CONFLICT, DATABASE, FILES, HISTORY, NODE_PROJECT, NOISY_PROJECT } from './projects.js';

const GIT_STATE = 'git status --short --branch; git log --all --format="%T %s"; git stash list';
const BOOKS = join(ROOT, 'apps/console/dist/examples/books/books.js');

/** Model-written jobs. Their lines are not adapted to what the server accepts. */
export const EVERYDAY_JOBS: readonly Job[] = [
  {
    title: 'Find a change in git history',
    programs: programs('git'),
    setUp: HISTORY,
    steps: [
      'git status -sb && git log -5 --oneline',
      'git log --oneline | grep fix | wc -l',
      'git shortlog -sn HEAD',
      "git log -S'0.21' --format='%h %an %s' -- src/rates.js",
      'git blame -L1,1 src/rates.js',
      'git show --stat HEAD~17',
      'git diff HEAD~18..HEAD~17 -- src/rates.js',
      "git log --name-only --format='' | sort | uniq -c | sort -rn | head -3",
    ],
  },
  {
    title: 'Commit work on a branch',
    programs: programs('git'),
    setUp: `${HISTORY}\necho 'Open daily.' >> README.md; echo draft > docs/hours.md; echo '// debug' >> src/part1.js`,
    steps: [
      'git status --short',
      'git diff',
      'git stash push -m debug -- src/part1.js && git checkout -b docs/hours',
      'git add -A && git diff --staged --stat',
      `git commit -m "$(cat <<'END'\nDocument the opening hours\n\nCustomers ask for them "daily".\nEND\n)"`,
      'git switch - && git stash pop',
      'git branch -vv; git log --oneline --graph --all -3',
    ],
    state: GIT_STATE,
  },
  {
    title: 'Rebase through a conflict',
    programs: programs('git', 'sed', 'cat'),
    setUp: CONFLICT,
    steps: [
      'git log --oneline main..discount',
      'git switch discount && git rebase main',
      'git diff --name-only --diff-filter=U',
      'cat src/rates.js',
      "sed -i -e '/^<<<<<<</,/^=======/d' -e '/^>>>>>>>/d' src/rates.js",
      'git add src/rates.js && git rebase --continue',
      'git switch main && git merge --ff-only discount && git branch -d discount',
    ],
    state: GIT_STATE,
  },
  {
    title: 'Mend a test with npm scripts',
    programs: programs('npm', 'sed', 'cat'),
    files: NODE_PROJECT,
    steps: [
      'npm pkg get scripts',
      'npm test 2>&1 | tail -5',
      'cat total.js',
      "sed -i 's/price, 1/price, 0/' total.js",
      'npm run lint && npm test && npm run build',
      'npm version patch --no-git-tag-version',
    ],
    state: 'cat package.json total.js bundle.js',
  },
  {
    title: 'Answer a question from SQLite',
    programs: programs('sqlite3'),
    setUp: DATABASE,
    steps: [
      'sqlite3 shop.db .schema',
      "sqlite3 shop.db 'select status, count(*) from orders group by 1'",
      `sqlite3 -header -column shop.db "SELECT country, SUM(cents) / 100.0 AS total FROM orders o JOIN customers c ON c.id = o.customer_id WHERE status = 'paid' GROUP BY country ORDER BY total DESC;"`,
      `sqlite3 -json shop.db 'select * from orders order by cents desc limit 3' | jq -r '.[].id'`,
    ],
    state: 'cksum shop.db',
  },
  {
    title: 'Search through files',
    programs: programs('ls', 'find', 'grep', 'sed', 'wc'),
    setUp: FILES,
    steps: [
      'ls src',
      "find src -type f -name '*.ts' | wc -l",
      "grep -rn 'TODO' src --include='*.ts' | sort",
      'grep -rl legacyClient src | cut -d/ -f2 | sort | uniq -c',
      "sed -n '28,31p' src/cart/file5.ts",
      'wc -l src/users/file1*.ts',
      "grep -rq 'eval(' src || grep -c fetchPrice src/cart/file1.ts",
    ],
  },
  {
    title: 'Count errors in a log',
    programs: programs('cat', 'grep', 'head', 'jq'),
    setUp: FILES,
    steps: [
      'head -3 access.log',
      "grep ' 500$' access.log | cut -d' ' -f3 | sort | uniq -c | sort -k1,1nr -k2 | head -5",
      "cat access.log | cut -d ' ' -f 1 | sort -u | wc -l",
      `jq -r --arg name cart '.services[] | select(.name == $name) | .port' services.json`,
    ],
  },
  {
    title: 'A long, noisy build',
    programs: programs('npm'),
    files: NOISY_PROJECT,
    steps: [{ line: 'npm run build', mustShow: ['module702.ts:41:7 - error TS2322', 'Build failed with 1 error'] }],
  },
  {
    title: 'A program that the model cannot know',
    programs: { books: ['node', BOOKS] },
    steps: [
      { line: 'books --help', mustShow: ['invoice', 'report'] },
      { line: 'books invoice --help', mustShow: ['list', 'create'] },
      { line: 'books invoice list --help', mustShow: ['status'] },
      'books invoice list --status open',
      'books client list | grep -i bakery',
    ],
  },
];
