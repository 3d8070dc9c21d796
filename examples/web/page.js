// examples/web/page.js: the controls, and whose turn it is.
//
// Every change goes through update(), which interrupts the engine, draws the game, stores it and
// asks the engine again if it is due. Text from a file only ever goes into textContent.
import { drawBoard, onPoint } from './board.js';
import { ask, interrupt } from './engine.js';
import { loadGame } from './game.js';

const STORAGE_KEY = 'boardsearch-gomoku';
const SETTINGS = ['colour', 'level', 'rule', 'size'];
const RENJU = 2;
const BEST_LEVEL = 10;
const MILLISECONDS = 2000; // At most; the lower levels answer at once.
const LARGEST_FILE = 1 << 20;

const $ = (id) => document.getElementById(id);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const words = (name) => name.replace('-', ' ');

const game = await loadGame().catch((error) => {
  $('status').textContent = 'The engine did not load. It needs WebAssembly with SIMD.';
  throw error;
});
let view;

const isOver = () => view.reason !== 'none';
const atEnd = () => view.moves === view.length;
const isEngine = (side) => ![side, 'both'].includes($('colour').value);
const engineIsDue = () => !isOver() && atEnd() && isEngine(view.turn);
const mayPlay = () => !isOver() && !engineIsDue();

// The moves to take back so that the player can choose again.
const movesToUndo = () => (isEngine(view.turn) || $('colour').value === 'both' ? 1 : 2);

function describe() {
  const [mover, other] = view.turn === 'black' ? ['Black', 'White'] : ['White', 'Black'];
  const last = view.last && `${other} ${view.last === 'pass' ? 'passed' : `played ${view.last}`}. `;

  if (engineIsDue()) return `${last}${mover} is thinking…`;
  if (!isOver() && atEnd() && game.header('RE')) return `${last}Result: ${game.header('RE')}`;
  if (!isOver()) return `${last}${mover} to move.`;
  if (view.winner === 'none') return 'A draw: the board is full.';
  if (view.five.length) return `${capital(view.winner)} wins with ${view.five.join(' ')}.`;
  return `White wins: Black's ${view.last} is a forbidden ${words(view.reason)}.`;
}

function draw(hint) {
  drawBoard(view, mayPlay(), hint);
  $('title').textContent = `${$('rule').options[view.rule].text}, ${view.size}×${view.size}`;
  for (const [side, name] of [['black', 'PB'], ['white', 'PW']]) {
    $(side).textContent = game.header(name) || (isEngine(side) ? 'Engine' : 'You');
    $(side).classList.toggle('due', side === view.turn && !isOver());
  }
  $('status').textContent = describe();
  $('comment').textContent = game.comment();
  $('step').max = view.length;
  $('step').value = view.moves;
  $('moves').textContent = `${view.moves} of ${view.length}`;
  $('pass').hidden = view.rule !== RENJU;
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  $('pass').ariaDisabled = $('hint').ariaDisabled = !mayPlay();
  $('undo').ariaDisabled = !atEnd() || view.moves < movesToUndo();
}

// A tab keeps its own game over a reload, and a new tab starts with the latest of any.
function store() {
  const settings = SETTINGS.map((id) => $(id).value);
  const sgf = Array.from(game.sgf(), (byte) => String.fromCharCode(byte)).join('');
  const text = JSON.stringify({ settings, sgf, rule: view.rule, moves: view.moves });

  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, text);
  } catch {
    $('notice').textContent += ' This browser is not keeping the game. Save it before you leave.';
  }
}

function restore() {
  const stored = JSON.parse(sessionStorage[STORAGE_KEY] ?? localStorage.getItem(STORAGE_KEY));

  if (!stored) return;
  SETTINGS.forEach((id, i) => ($(id).value = stored.settings[i]));
  game.open(Uint8Array.from(stored.sgf, (character) => character.charCodeAt(0)), stored.rule);
  game.go(stored.moves);
}

function think(level, seed, use) {
  const { rule, moves } = view;
  const question = { sgf: game.sgf(), rule, moves, level, milliseconds: MILLISECONDS, seed };

  ask(question, ({ move, failure }) => {
    if (move) use(move);
    else $('notice').textContent = `The engine failed: ${failure}. Reload to try again.`;
  });
}

// Makes a change to the game, which may return a notice. `failed` opens the one for a failure.
function update(change, failed = 'That did not work') {
  let notice;

  interrupt();
  try {
    notice = change();
  } catch (error) {
    notice = `${failed}: ${error.message}.`;
  }
  $('notice').textContent = notice ?? '';
  view = game.view();
  draw();
  store();
  if (engineIsDue()) think(+$('level').value, 1 + Math.floor(Math.random() * 1e9), play);
}

function play(move) {
  update(() => game.play(move));
}

function startGame() {
  game.start(+$('size').value, +$('rule').value);
}

// The player takes the side to move, so that the engine adds nothing to the game unasked.
function openGame(bytes) {
  const warning = game.open(bytes, +$('rule').value);
  const { size, rule, turn, reason } = game.view();

  $('size').value = size;
  $('rule').value = rule;
  if (reason === 'none' && isEngine(turn)) $('colour').value = turn;
  return warning && `Opened, but ${warning}.`;
}

function onPress(id, action) {
  $(id).onclick = () => {
    if ($(id).ariaDisabled !== 'true') action();
  };
}

onPoint((name) => {
  const { stone, foul } = view.points.find((point) => point.name === name);

  if (!mayPlay() || stone !== 'none') return;
  if (view.turn === 'white' || foul === 'none') play(name);
  else $('notice').textContent = `Black may not play ${name}: ${words(foul)}.`;
});
onPress('pass', () => play('pass'));
onPress('undo', () => update(() => {
  for (let left = movesToUndo(); left > 0; left--) game.undo();
}));
onPress('hint', () => {
  $('status').textContent = 'Looking for a hint…';
  think(BEST_LEVEL, 0, (move) => {
    draw(move);
    $('status').textContent = `Hint: ${move}.`;
  });
});
onPress('new', () => {
  update(startGame);
  $('board').scrollIntoView({ block: 'nearest' });
});
onPress('open', () => $('file').click());
onPress('save', () => {
  const href = URL.createObjectURL(new Blob([game.sgf()], { type: 'application/x-go-sgf' }));

  Object.assign(document.createElement('a'), { href, download: 'gomoku.sgf' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
$('step').oninput = () => update(() => game.go(+$('step').value));
$('colour').onchange = $('level').onchange = () => update(() => {});
$('file').onchange = async () => {
  const [file] = $('file').files;
  const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => null));

  $('file').value = ''; // So that the same file can be chosen again.
  update(() => {
    if (!bytes) throw new Error(bytes === null ? 'it is unreadable' : 'the limit is 1 MiB');
    return openGame(new Uint8Array(bytes));
  }, `${file.name} was not opened`);
};

for (let size = 5; size <= 26; size++)
  $('size').add(new Option(`${size}×${size}`, size, size === 15, size === 15));
startGame();
update(restore, 'The last game was not restored');
