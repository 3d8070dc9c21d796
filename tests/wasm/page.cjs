// tests/wasm/page.cjs: plays on the page that `make web` serves, in Chromium.
//
// Each test has a browser profile of its own, and fails on any error in the page or any request
// to another site. It finds things by their roles and labels, as a player would.
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { readFile } = require('node:fs/promises');
const { after, before, test } = require('node:test');
const { chromium } = require('playwright-core');

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
let server, site, browser, page;

before(async () => {
  const { MAKE, BUILD, CHROMIUM } = process.env;

  server = spawn(MAKE, ['-s', '-o', 'wasm', 'web', `BUILD=${BUILD}`, 'WEB_PORT=0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true, // So that make and the server end together.
  });
  site = await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => resolve(/http:\S+\//.exec(text)?.[0]));
    server.on('exit', () => reject(new Error('make web has ended')));
  });
  assert.equal(new URL(site).hostname, '127.0.0.1');
  browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-quic'] });
});

after(async () => {
  process.kill(-server.pid);
  await browser?.close();
});

function scenario(name, steps, device = {}) {
  test(name, async () => {
    const context = await browser.newContext(device);
    const faults = [];

    page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    page.on('request', (request) => request.url().includes(site) || faults.push(request.url()));
    await page.goto(site);
    await status('Black to move');
    await steps().finally(() => context.close());
    assert.deepEqual(faults, []);
  });
}

const status = (text) => page.getByRole('status').getByText(text).waitFor();
const notice = (text) => page.getByRole('alert').getByText(text).waitFor();
const point = (name) => page.getByLabel(new RegExp(`^${name},`));
const button = (name) => page.getByRole('button', { name });
const choose = (name, value) => page.getByRole('combobox', { name }).selectOption(value);

// The points whose spoken label has this word, in alphabetical order.
async function points(word) {
  const labels = await page.getByLabel(`, ${word}`).evaluateAll((all) => all.map((e) => e.ariaLabel));
  return labels.map((label) => label.split(',')[0]).sort().join(' ');
}

async function play(moves) {
  for (const move of moves.split(' ')) await point(move).click();
}

async function open(content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Open').click()]);
  await chooser.setFiles({ name: '<i>a.sgf', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function saveBytes() {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save').click()]);
  return readFile(await download.path());
}

const save = async (encoding) => (await saveBytes()).toString(encoding).replaceAll('\n', '');

scenario('the engine answers, and undo takes back both moves', async () => {
  await play('h8');
  await status(/White played \w+\. Black to move/);
  assert.equal(await points('black'), 'h8');
  assert.equal(await points('white'), await points('last'));
  await button('Undo').click();
  assert.equal((await points('black')) + (await points('white')), '');
  assert.match(await save(), /\(;\)\(;B\[hh\];W\[..\]\)\)$/); // They stay as a variation.
});

scenario('a reload keeps the game and the settings', async () => {
  await choose('Rule', 'Caro');
  await choose('Size', '9');
  await button('New game').click();
  await choose('Level', '2');
  await choose('You play', 'White');
  await status(/Black played \w+\. White to move/);
  assert.ok(await button('Undo').isDisabled());

  const stone = await points('black');
  await page.reload();
  await status('White to move');
  assert.equal(await points('black'), stone);
  assert.equal(await page.getByRole('heading').textContent(), 'Gomoku Caro, 9×9');
  assert.equal(await page.getByLabel('Level').inputValue(), '2');
});

scenario('the keyboard alone plays, and stops at the edge', async () => {
  await choose('You play', 'Both sides');
  await page.reload();
  await status('Black to move');
  for (const key of ['Tab', 'ArrowUp', 'ArrowRight', 'Enter', 'Home', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  assert.deepEqual([await points('black'), await points('white')], ['i9', 'a9']);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key); // The next stop is Undo.
  assert.equal(await points('white'), '');
});

scenario('the largest board fits a phone, and takes a touch', async () => {
  await open(`(;GM[4]SZ[26]PB[${'x'.repeat(200)}]C[${'y'.repeat(200)}])`);
  await point('z26').tap();
  await status('White played');
  assert.equal(await points('black'), 'z26');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

  await page.setViewportSize({ width: 568, height: 320 }); // The phone on its side.
  const { y, height } = await page.getByRole('grid').boundingBox();
  assert.ok(y >= 0 && y + height <= 320, `the board is ${height} high, from ${y}`);
}, PHONE);

scenario('a hint finds the five, which ends the game and is saved', async () => {
  await choose('You play', 'Both sides');
  await play('h8 g8 i8 a1 j8 a2 k8 a3');
  await button('Hint').click();
  await status('Hint: l8');
  assert.equal(await points('hint'), 'l8');
  await play('l8 a4');
  await status('Black wins');
  assert.equal(await points('winning'), 'h8 i8 j8 k8 l8');
  assert.equal(await points('white'), 'a1 a2 a3 g8');
  assert.match(await save(), /RE\[B\+\].*;B\[hh\];W\[gh\];B\[ih\];W\[ao\].*;B\[lh\]\)$/);
  await button('Undo').click();
  assert.doesNotMatch(await save(), /RE\[|ENDING/);
});

scenario("Renju's forbidden points are shown and refused", async () => {
  await choose('Rule', 'Renju');
  await open('f8 a1 g8 a3 h6 a5 h7 a7'); // A list names no rule, so it takes the one chosen.
  await status('White played a7');
  assert.equal(await points('forbidden'), 'h8');
  await play('h8');
  await notice('Black may not play h8: double three');
  await button('Pass').click();
  await status('White played');
  assert.equal(await points('black'), 'f8 g8 h6 h7');
});

scenario('a new game interrupts the engine', async () => {
  await choose('Level', '10');
  const [worker] = await Promise.all([page.waitForEvent('worker'), play('c3')]);
  const ended = worker.waitForEvent('close');

  await status('White is thinking');
  await button('New game').click();
  await ended;
  assert.equal((await points('black')) + (await points('white')), '');
  await choose('Level', '1');
  await play('h8');
  await status('White played');
});

scenario("a file's text stays text, and its moves and comments are kept", async () => {
  const markup = '<img src=x onerror=alert(1)>&amp;"';

  await open(`(;GM[4]SZ[15]PB[${markup}]PW[李];B[hh]C[${markup}](;W[ig]C[second])(;W[aa]))`);
  await status('White played i9');
  await page.getByRole('slider').fill('1');
  await page.reload();
  await status('Black played h8. White to move');
  assert.deepEqual(await page.locator('dd').allTextContents(), [markup, '李']);
  assert.equal(await page.getByRole('note').textContent(), markup);
  await play('a1');

  const saved = await save();
  for (const part of [`PB[${markup}]`, 'PW[李]', '(;W[ao])(;W[ig]C[second])(;W[aa])'])
    assert.ok(saved.includes(part), `${part} is not in ${saved}`);
});

scenario('other encodings are read, and bytes that do not decode are kept', async () => {
  const names = [['GB2312', '\xc0\xee', '李'], ['EUC-KR', '\xb1\xe8', '김'],
    ['Shift_JIS', '\x90\xaf', '星'], ['windows-1251', '\xdf', 'Я']];

  for (const [encoding, bytes, name] of names) {
    await open(Buffer.from(`(;GM[4]CA[${encoding}]SZ[15]PB[${bytes}])`, 'latin1'));
    await page.getByText(name).waitFor();
  }
  await open(Buffer.from('(;GM[4]SZ[15]PB[Ren\xe9];B[hh])', 'latin1'));
  await notice('bytes are kept');
  await page.getByText('Ren\ufffd').waitFor();
  await page.reload();
  await status('White to move');
  await play('a1');
  assert.match(await save('latin1'), /PB\[Ren\xe9\]/);
});

scenario('a file is saved byte for byte, but for a game that has changed', async () => {
  const others = '\r\nRound 2\r\n(;GM[4]CA[GBK]PB[\xc0\xee];B[aa])(;B[hh];W[hh])\r\n';
  const file = Buffer.from(`Club night\r\n(;GM[4] SZ[15] ;B[hh] ;W[ig])${others}`, 'latin1');

  await choose('You play', 'Both sides');
  await open(file);
  await notice('only its first game is shown.');
  await page.reload();
  await status('White played i9');
  assert.deepEqual(await saveBytes(), file);
  await play('a1');
  await page.reload();
  await play('b1');

  const saved = (await saveBytes()).toString('latin1');
  assert.ok(saved.endsWith(`)${others}`), saved);
  assert.match(await save(), /^\(;.*Club night.*;B\[hh\];W\[ig\];B\[ao\];W\[bo\]\)/);
  await open('h8 i9 1-0\ng7 h8 0-1\n');
  await notice('only its first game is shown and saved');
  assert.doesNotMatch(await save(), /Round 2/);
});

scenario("playing on from a file keeps its result and its last move's marks", async () => {
  await choose('You play', 'Both sides');
  await open('(;GM[4]SZ[15]RE[W+R];B[hh];W[ig]LB[aa:x]WL[12])');
  await status('White played i9. Result: W+R');
  await button('Undo').click();
  await play('a1');
  await status('White played a1. Black to move');

  const saved = await save();
  for (const part of ['(;W[ao])(;W[ig]', 'LB[aa:x]', 'WL[12]', 'ENDING[W+R]'])
    assert.ok(saved.includes(part), `${part} is not in ${saved}`);
  assert.doesNotMatch(saved, /RE\[/);
});

scenario("the rule chosen stands in for a Go editor's, or for one that is not known", async () => {
  await choose('Rule', 'Renju');
  for (const [rule, last] of [['Japanese', 'aa'], ['Gomoku', 'ba']]) {
    await open(`(;GM[4]SZ[15]RU[${rule}]AB[fh][gh][hi][hj]PL[W];W[${last}])`);
    await status(`White played ${last[0]}15`);
    assert.equal(await points('forbidden'), 'h8');
  }
  await notice('"Gomoku" is not known');
  await choose('Rule', 'Caro'); // That is for the next game.
  await page.reload();
  await status('Black to move');
  assert.equal(await points('forbidden'), 'h8');
});

scenario('each tab keeps its own game, and a new one starts with the latest', async () => {
  await choose('You play', 'Both sides');
  await play('h8');

  const first = page;
  page = await first.context().newPage();
  await page.goto(site);
  await play('a1');
  await status('White played a1');
  page = first;
  await page.reload();
  await status('Black played h8');
});

scenario('a bad file is refused with its cause, and the game stays', async () => {
  await play('h8');
  await status('White played');
  for (const [content, cause] of [
    ['(;GM[4]SZ[15];B[hh];W[hh])', /^<i>a.sgf was not opened: .*h8/],
    ['(;GM[4]SZ[30];B[hh])', /26/],
    ['', /no game/],
    [' '.repeat(2 ** 20 + 1), /1 MiB/],
  ]) {
    await open(content);
    await notice(cause);
    assert.equal(await points('black'), 'h8');
  }
});

scenario('the page plays on with storage that is damaged or refused', async () => {
  await page.evaluate(() => sessionStorage.setItem(sessionStorage.key(0), '{"settings":["?"]'));
  await page.reload();
  await notice('not restored');
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error('full'); }));
  await play('h8');
  await status('White played');
  await notice('not keeping the game');
});
