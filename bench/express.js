// The baseline: Hangman's two busiest routes on Express, with nothing stored.

import { randomUUID } from "node:crypto";
import express from "express";

const WORDS = ["banana", "glacier", "otter", "trumpet", "lighthouse", "puzzle"];

/** @type {Map<string, { answer: string, guesses: string[] }>} */
const games = new Map();
const app = express().use(express.json());

app.post("/games", (_, response) => {
  const id = randomUUID();
  games.set(id, { answer: WORDS[Math.floor(Math.random() * WORDS.length)].toUpperCase(), guesses: [] });
  response.status(201).location(`/games/${id}`).json(id);
});

app.post("/games/:id/guesses", (request, response) => {
  const game = games.get(request.params.id);
  const letter = String(request.body.letter).toUpperCase();
  if (!game) return response.sendStatus(404);
  if (game.guesses.includes(letter)) return response.sendStatus(409);
  game.guesses.push(letter);
  const shown = [...game.answer].map((own) => (game.guesses.includes(own) ? own : "_"));
  const misses = game.guesses.filter((guess) => !game.answer.includes(guess));
  const status = !shown.includes("_") ? "won" : misses.length >= 6 ? "lost" : "in progress";
  return response.status(201).json({
    id: request.params.id,
    word: shown.join(" "),
    incorrect_guesses: misses,
    remaining_attempts: 6 - misses.length,
    status,
  });
});

const server = app.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
