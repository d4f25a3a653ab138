// What Safari lacks before version 18.4. The page and each worker load it first.

import "core-js/es/array/from-async.js";
import "core-js/es/iterator/index.js";
import "core-js/es/map/group-by.js";
import "core-js/es/object/group-by.js";
