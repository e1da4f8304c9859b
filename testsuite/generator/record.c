/* Chooses and spells the element type of the streams that are not arrays of
   scalars.  A record has no padding, whose bytes a copy need not keep, and its
   floating-point parts come last.  */

#include "nest.h"

static void
add_part (record *r, const char *prefix, const char *suffix)
{
  r->parts[r->part_count++] = (record_part){ prefix, suffix };
}

static const char *
members (record *r)
{
  const char *code = "";
  bool is_array = chance (30);
  r->lanes = NUMBER (1, 2, 2, 3, 3, 4);
  for (int i = 0; i < r->lanes; i++)
    {
      append (&code, "%s m%d;\n", r->type->name, i);
      add_part (r, "", text (is_array ? ".m[%d]" : ".m%d", i));
    }
  if (is_array)
    code = text ("%s m[%d];\n", r->type->name, r->lanes);
  return text ("struct {\n%s}", code);
}

static const char *
overlay (record *r)
{
  int bytes = r->type->bits / 8;
  add_part (r, "", ".all");
  add_part (r, "", ".all");
  if (!r->type->is_float)
    add_part (r, "", text (".byte[%d]", below (bytes)));
  return text ("union {\n%s all;\nuint8_t byte[%d];\n}", r->type->name, bytes);
}

static const char *
bit_fields (record *r)
{
  int bits = r->type->bits, width = 1 + below (bits - 1);
  if (bits > 8 && chance (30))
    width = 8;
  add_part (r, "", ".low");
  add_part (r, "", ".high");
  return text ("struct %s{\n%s low : %d, high : %d;\n}",
               chance (25) ? "__attribute__ ((packed)) " : "", r->type->name,
               width, bits - width);
}

/* The leading byte leaves the member "inner" less aligned than its type.  GCC
   marks a short enumeration as packed, just as it does a packed struct.  */
static const char *
packed (record *r)
{
  const char *inner = "", *lane = r->type->name;
  r->lanes = 128 / r->type->bits;
  switch (below (4))
    {
    case 0:
      r->lanes = 1;
      break;
    case 1:
      r->lanes = 1;
      inner = text ("enum { LARGEST_%s = 40000 } inner;\n", r->name);
      break;
    case 2:
      /* GCC's own ivopts can take this member to be aligned.  */
      inner = text ("struct __attribute__ ((%saligned (16))) {\n"
                    "%s m[%d];\n} inner;\n",
                    r->may_be_packed_twice ? "packed, " : "", lane, r->lanes);
      break;
    default:
      inner = text ("struct {\n%s m[%d];\n} inner;\n", lane, r->lanes);
    }
  r->whole = *inner ? ".inner" : "";
  add_part (r, "",
            r->lanes == 1 ? ".m" : text (".inner.m[%d]", below (r->lanes)));
  return text ("struct __attribute__ ((packed)) {\nchar tag;\n%s%s}", inner,
               r->lanes == 1 ? text ("%s m;\n", lane) : "");
}

static const char *
complex_number (record *r)
{
  r->lanes = 2;
  r->has_arithmetic = true;
  add_part (r, "__real__ ", "");
  add_part (r, "__imag__ ", "");
  return text ("_Complex %s", r->type->name);
}

static const char *
vector (record *r)
{
  int bits = r->type->bits < 64 && chance (30) ? 64 : 128;
  r->lanes = bits / r->type->bits;
  r->has_arithmetic = true;
  add_part (r, "", "[0]");
  add_part (r, "", text ("[%d]", below (r->lanes)));
  return text ("%s __attribute__ ((vector_size (%d)))", r->type->name,
               bits / 8);
}

void
choose_record (nest *n, const type *lane)
{
  typedef const char *layout (record *);
  layout *spell = PICK (layout *, members, members, members, overlay,
                        bit_fields, packed, packed, complex_number, vector);

  /* Arithmetic on a whole record must not overflow.  */
  if (spell == complex_number && !lane->is_float)
    lane = n->floats == ANY_FLOATS ? float_type () : unsigned_type (32);
  else if ((spell == vector && !lane->is_float)
           || (spell == bit_fields && lane->is_float))
    lane = unsigned_type (lane->bits);

  record *r = &n->record;
  *r = (record){ .name = text ("record_%lu", n->seed),
                 .type = lane,
                 .may_be_packed_twice = n->has_gcc_faults,
                 .lanes = 1,
                 .whole = "" };
  r->definition = text ("typedef %s %s;\n\n", spell (r), r->name);
}

const char *
element_type_of (const nest *n, const stream *s)
{
  return s->is_record ? n->record.name : s->type->name;
}

const char *
checked_record (const nest *n, const stream *s, const char *place,
                bool is_written)
{
  const record *r = &n->record;
  return text ("(`RECORD (%d, %d, %d, %d, `%s`)`)", s->number, is_written,
               r->type->is_float ? r->lanes : 0, r->type->bits / 8, place);
}

const char *
part_of (const nest *n, const char *element)
{
  const record *r = &n->record;
  const record_part *part
      = &r->parts[n->part ? n->part - 1 : below (r->part_count)];
  return text ("%s%s%s", part->prefix, element, part->suffix);
}
