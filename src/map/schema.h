// The JSON Schema of the map format, for text editors. docs/map.schema.json is a copy of it.
#pragma once

/// Returns its text, for the caller to free.
char *az_map_schema(void);
