// Every page works without these scripts. They save reloads and add a few conveniences.

import { addConveniences, refreshConveniences } from "./conveniences.js";
import { addListEditing } from "./editor.js";
import { listenToKeyboard } from "./keyboard.js";
import { goLive } from "./live.js";
import { typePassage } from "./typing.js";

addConveniences();
goLive(refreshConveniences);
listenToKeyboard();
addListEditing();
typePassage();
