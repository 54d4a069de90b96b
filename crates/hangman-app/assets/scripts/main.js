// Every page works without these scripts. They save reloads and add a few conveniences.

import { addConveniences, refreshConveniences } from "./conveniences.js";
import { addListEditing } from "./editor.js";
import { listenToKeyboard } from "./keyboard.js";
import { goLive, refresh } from "./live.js";
import { guardPresses } from "./presses.js";
import { addSound, soundChanges } from "./sound.js";
import { paintTimer, runTimer } from "./timer.js";
import { typePassage } from "./typing.js";

addConveniences();
goLive(() => {
  refreshConveniences();
  paintTimer();
  soundChanges();
});
guardPresses();
runTimer(refresh);
addSound();
listenToKeyboard();
addListEditing();
typePassage();
