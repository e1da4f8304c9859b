/* The grammar of C and C++ constant expressions, as far as loop pragmas use
   it.  GCC does not export its own parsers.  */

#ifndef LW_EXPRESSION_H
#define LW_EXPRESSION_H

#include "lib/annotation/token.h"

#define LW_MAX_NESTING 256

/* The forms, with their operands A, B and C and their token T.  */
typedef enum lw_form
{
  LW_FORM_LITERAL,      /* T  */
  LW_FORM_NAME,         /* T, or A::T  */
  LW_FORM_GLOBAL_SCOPE, /* The nothing before a leading "::".  */
  LW_FORM_INSTANCE,     /* A<B>; B is a list  */
  LW_FORM_BASIC_TYPE,   /* See BASIC_TYPE.  */
  LW_FORM_TAGGED_TYPE,  /* struct T, union T or enum T; the keyword is T - 1 */
  LW_FORM_TYPENAME,     /* typename A  */
  LW_FORM_POINTER_TYPE, /* A *  */
  LW_FORM_TYPEOF,       /* decltype (A), typeof (A)  */
  LW_FORM_UNARY,        /* T A  */
  LW_FORM_BINARY,       /* A T B  */
  LW_FORM_CONDITIONAL,  /* A ? B : C  */
  LW_FORM_CAST,         /* (A) B, A (B), A {B}, static_cast<A> (B)  */
  LW_FORM_SIZEOF,       /* Of A, a type or a value.  */
  LW_FORM_ALIGNOF,      /* Likewise.  */
  LW_FORM_PACK_SIZE,    /* sizeof... (A)  */
  LW_FORM_INDEX,        /* A[B]  */
  LW_FORM_MEMBER,       /* A.T  */
  LW_FORM_ARROW,        /* A->T  */
  LW_FORM_CALL,         /* A (B); B is a list  */
  LW_FORM_LIST          /* The list A, then B.  The empty list is null.  */
} lw_form;

typedef enum lw_basic_type
{
  LW_VOID,
  LW_BOOL,
  LW_CHAR,
  LW_SIGNED_CHAR,
  LW_UNSIGNED_CHAR,
  LW_SHORT,
  LW_UNSIGNED_SHORT,
  LW_INT,
  LW_UNSIGNED,
  LW_LONG,
  LW_UNSIGNED_LONG,
  LW_LONG_LONG,
  LW_UNSIGNED_LONG_LONG,
  LW_FLOAT,
  LW_DOUBLE,
  LW_LONG_DOUBLE
} lw_basic_type;

typedef struct lw_phrase
{
  lw_form form;
  size_t token;
  void *a, *b, *c;
  lw_basic_type basic_type;
  bool unevaluated; /* Inside sizeof or the like.  */
  bool is_scope;    /* A name or an instance that "::" follows.  */
  bool is_template; /* A name after the keyword "template".  */
} lw_phrase;

typedef enum lw_meaning
{
  LW_MEANS_VALUE,
  LW_MEANS_TYPE,
  LW_MEANS_TEMPLATE
} lw_meaning;

/* Gives phrases their meaning, operands first.  */
typedef struct lw_builder
{
  /* Returns the caller's own form of PHRASE, or null to reject it.  */
  void *(*build) (void *context, const lw_phrase *phrase);
  lw_meaning (*meaning) (void *context, void *built);
  void *context;
  bool cplusplus;
} lw_builder;

/* Reads one conditional expression and returns what BUILDER made of it, or
   null when C has failed.  */
void *lw_parse_expression (lw_cursor *c, const lw_builder *builder);

#endif
