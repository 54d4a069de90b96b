// Every page works without these scripts. They save reloads and add a few conveniences.

import { addConveniences, refreshConveniences } from "./conveniences.js";
import { prepareDevice } from "./device.js";
import { addListEditing } from "./editor.js";
import { listenToKeyboard } from "./keyboard.js";
import { keepTypingAcrossLanguages } from "./language.js";
import { addLayouts, arrangeKeys } from "./layouts.js";
import { goLive, postGuess, refresh } from "./live.js";
import { guardPresses } from "./presses.js";
import { addSound, soundChanges } from "./sound.js";
import { addSwitches } from "./switches.js";
import { paintTimer, runTimer } from "./timer.js";
import { typePassage } from "./typing.js";
import { addVoice, showVoiceButtons } from "./voice.js";
import { addWriting, refreshWriting } from "./writing.js";

function start() {
  document.documentElement.classList.add("scripted");
  addSwitches();
  addConveniences();
  goLive(() => {
    refreshConveniences();
    paintTimer();
    soundChanges();
    showVoiceButtons();
    refreshWriting();
    arrangeKeys();
  });
  guardPresses();
  runTimer(refresh);
  addSound();
  addVoice();
  addWriting();
  addLayouts();
  // Few pages need these, so the others do not wait for them.
  const [player, recorder, sheet] = ["player", "recorder", "sheet"].map((id) => document.getElementById(id));
  if (sheet instanceof HTMLFormElement) void import("./test.js").then(({ startTest }) => startTest(sheet));
  if (recorder) void import("./recorder.js").then(({ startRecorder }) => startRecorder(recorder));
  if (player?.hasAttribute("data-app")) void import("../player/app.js").then(({ startApp }) => startApp());
  else if (player) void import("../player/practice.js").then(({ startPractice }) => startPractice(player));
  else listenToKeyboard(postGuess);
  addListEditing();
  keepTypingAcrossLanguages();
  typePassage();
  prepareDevice();
}

// Safari gained this in version 15. An older browser is left with the forms, and not with half a script.
if (CSS.supports("aspect-ratio", "1")) start();
