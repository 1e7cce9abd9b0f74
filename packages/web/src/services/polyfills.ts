// The built-ins that the game uses and its oldest browsers lack. The page runs this before any other script, and the
// compatibility check allows just what is imported here.
// Blob and Response have no `bytes()` there: use `arrayBuffer()`.
import "core-js/modules/es.map.group-by.js";
import "core-js/modules/es.uint8-array.from-base64.js";
import "core-js/modules/es.uint8-array.to-base64.js";
