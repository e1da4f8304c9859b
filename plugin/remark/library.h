/* Tells what the user wrote from what a library or the compiler did.  */

#ifndef LOOPWISE_REMARK_LIBRARY_H
#define LOOPWISE_REMARK_LIBRARY_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether PLACE is in a system header, other than by way of a macro.  */
bool is_in_library (location_t place);

/* Whether DECL is a library's and has a name that is reserved for it, such as
   _M_start or __first.  */
bool is_library_detail (tree decl);

/* Whether DECL is a variable or a constant that the user declared.  */
bool is_users_variable (tree decl);

/* The member function that gives the value of the private FIELD of a standard
   container: "data", "end" or "size".  Empty if the object stands for that
   value, as a smart pointer does; null if FIELD is not known.  */
const char *accessor_of (tree field);

/* The name by which a program calls FUNCTION.  */
std::string function_name (tree function);

}

#endif
