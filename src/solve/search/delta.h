// States kept as their difference from a first one, which is a small part of their size.
#pragma once

#include "objects/state.h"

typedef AZ_ARRAY(uint64_t) AzWords;

/// Replaces `words` with the state, packed.
void az_pack_words(AzWords *words, const AzState *state);

/// Replaces `delta` with what turns `base` into `words`.
void az_delta_make(AzWords *delta, const AzWords *base, const AzWords *words);

/// Replaces `words` with those that the delta was made from.
void az_delta_apply(AzWords *words, const AzWords *base, const uint64_t *delta);
