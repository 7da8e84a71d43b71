// The tags that rules give to links: bits of AzLink's `tags`.
#pragma once

enum {
    AZ_LINK_PAST = 1,   ///< A player who goes in comes out at the level's first moment.
    AZ_LINK_SHUNT = 2,  ///< The level has an AzLinkControl for it.
    AZ_LINK_UNSEEN = 4, ///< Its shunt changes only while the player cannot see it.
};
