// examples/web/game.js: the calls of game.c as methods that throw when they fail.
//
// Invariant: an SGF file is saved byte for byte, but for its first game once that has changed.
import createModule from './boardsearch.js';

const BYTE_ORDER_MARK = String([0xef, 0xbb, 0xbf]);
const NO_FILE = { head: [], tail: [] };

export async function loadGame() {
  const wasm = await createModule();
  let file = NO_FILE; // The bytes round the first game, and while that is unchanged the `whole`.
  const bytesAt = (address) => wasm.HEAPU8.subarray(address, wasm.HEAPU8.indexOf(0, address));

  // Emscripten's own decoder would make other characters of bytes that are not UTF-8.
  function call(name, ...values) {
    const text = wasm.ccall(`game_${name}`, 'number', values.map((value) => typeof value), values);
    return text ? new TextDecoder().decode(bytesAt(text)) : '';
  }

  function attempt(name, ...values) {
    const failure = call(name, ...values);
    if (failure) throw new Error(failure);
  }

  function change(name, ...values) {
    attempt(name, ...values);
    file = { ...file, whole: null };
  }

  function allocated(address) {
    if (!address) throw new Error('out of memory');
    return address;
  }

  return {
    start(size, rule) {
      attempt('new', size, rule);
      file = NO_FILE;
    },
    go: (moves) => attempt('go', moves),
    play: (move) => change('play', move),
    undo: () => change('undo'),
    view: () => JSON.parse(call('view')),
    header: (name) => call('text', name, true),
    comment: () => call('text', 'C', false),

    // A file crosses as bytes, both ways, since the library knows its encoding and we do not.
    // Returns a warning, or "".
    open(bytes, rule) {
      const address = allocated(wasm._malloc(bytes.length + 1));
      try {
        wasm.HEAPU8.set(bytes, address);
        attempt('open', address, bytes.length, rule);
      } finally {
        wasm._free(address);
      }

      const end = wasm._game_first_end();
      const head = String(bytes.slice(0, 3)) === BYTE_ORDER_MARK ? bytes.slice(0, 3) : [];
      file = end ? { whole: bytes, head, tail: bytes.slice(end) } : NO_FILE;
      return call('warning');
    },

    sgf() {
      if (file.whole) return file.whole;

      const text = bytesAt(allocated(wasm._game_sgf()));
      const game = file.tail.length ? text.subarray(0, -1) : text; // The tail has the line's end.
      return Uint8Array.from([...file.head, ...game, ...file.tail]);
    },

    think(level, milliseconds, seed) {
      attempt('think', level, milliseconds, seed);
      return call('move');
    },
  };
}
