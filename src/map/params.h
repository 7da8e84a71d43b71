// Reading an object's "script", and the parameters that its scripts declare.
#pragma once

#include "map/loader.h"
#include "objects/script.h"

/// `value` is the object's "script". Every object's name must be known by now, since parameters
/// refer to them.
void az_read_scripts(AzLoader *loader, AzFields *fields, const cJSON *value, AzObject *object);

void az_read_params(AzLoader *loader, AzFields *fields, const AzScript *script, void *data);
