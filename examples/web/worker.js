// examples/web/worker.js: answers a position with the engine's move, away from the page's thread.
import { loadGame } from './game.js';

const loading = loadGame();

onmessage = async ({ data: { sgf, rule, moves, level, milliseconds, seed } }) => {
  try {
    const game = await loading;
    game.open(sgf, rule);
    game.go(moves);
    postMessage({ move: game.think(level, milliseconds, seed) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
