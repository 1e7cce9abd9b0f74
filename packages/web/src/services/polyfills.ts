// The built-ins that the game uses and its oldest browsers lack. Where one is missing, the page runs this before
// the game. The compatibility check allows just what is imported here.
// Blob and Response have no `bytes()` there: use `arrayBuffer()`.
import "core-js/modules/es.map.group-by.js";
import "core-js/modules/es.uint8-array.from-base64.js";
import "core-js/modules/es.uint8-array.to-base64.js";
