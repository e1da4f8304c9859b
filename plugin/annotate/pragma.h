/* Reads loop pragmas and leaves markers for them among the statements.  */

#ifndef LOOPWISE_PRAGMA_H
#define LOOPWISE_PRAGMA_H

namespace loopwise
{

void register_pragmas ();

}

#endif
