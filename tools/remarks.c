/* For each loop that the vectoriser tries, GCC 11 to 16 record a scope with
   its notes, and then either "loop vectorized", or a reason and "couldn't
   vectorize loop".  The reason stands at a statement, and the last at the
   loop.  */

#include <stdlib.h>
#include <string.h>

#include "tools/gcc-json.h"
#include "tools/remarks.h"
#include "tools/support.h"

#define TAG "loopwise: "

typedef struct collector
{
  remark_list *list;
  const char *path;
  bool
      after_own; /* The last of LIST is loopwise's, and may still get notes. */

  /* Of the loop that the vectoriser is at.  */
  vector_facts vectors;
  char *reason;
  bool vectorised; /* Any further success is that of its epilogue.  */
} collector;

static uint32_t
small_number (const json_t *object, const char *key)
{
  json_int_t value = json_integer_value (json_object_get (object, key));
  return value > 0 && value <= UINT32_MAX ? (uint32_t) value : 0;
}

static place
place_of (const gcc_entry *entry)
{
  const json_t *at = json_object_get (entry->fields, "location");
  return (place){ gcc_string (json_object_get (at, "file")),
                  small_number (at, "line"), small_number (at, "column") };
}

/* The message of ENTRY, up to its first piece of GIMPLE or the end of its
   first line.  What follows that line is the stray output of later dumps.  */
static char *
text_of (const gcc_entry *entry)
{
  const json_t *items = json_object_get (entry->fields, "message");
  char *text = format ("%s", "");
  for (size_t i = 0;
       json_is_string (json_array_get (items, i)) && !strchr (text, '\n'); i++)
    {
      char *start = text, *item = gcc_string (json_array_get (items, i));
      text = format ("%s%s", start, item);
      free (start);
      free (item);
    }
  size_t length = strcspn (text, "\n");
  if (!starts_with (text, TAG))
    while (length && strchr (" :.", text[length - 1]))
      length--;
  text[length] = 0;
  return text;
}

/* The innermost function around ENTRY, in the user's words; or null.  */
static const char *
written_function (const gcc_entry *entry)
{
  const json_t *chain = json_object_get (entry->fields, "inlining_chain");
  const json_t *name = json_object_get (json_array_get (chain, 0), "fndecl");
  return name ? gcc_string (name) : NULL;
}

/* How often ENTRY's place has run, if a profile tells; or 0.  The other
   qualities of count compare only within a function.  */
static uint64_t
profile_count (const gcc_entry *entry)
{
  static const char *const measured[]
      = { "precise", "adjusted", "afdo", "guessed" };
  const json_t *count = json_object_get (entry->fields, "count");
  const char *quality = json_string_value (json_object_get (count, "quality"));
  json_int_t value = json_integer_value (json_object_get (count, "value"));
  for (size_t i = 0; quality && value > 0 && i < LENGTH (measured); i++)
    if (strcmp (quality, measured[i]) == 0)
      return (uint64_t) value;
  return 0;
}

static void
add_remark (collector *c, const gcc_entry *entry, remark_author author,
            bool done, const char *text)
{
  *APPEND (c->list->remark, c->list->count) = (remark){
    .origin = c->path,
    .place = place_of (entry),
    .function = written_function (entry),
    .symbol = gcc_string (json_object_get (entry->fields, "function")),
    .author = author,
    .done = done,
    .text = format ("%s", text),
    .count = profile_count (entry),
    .vectors = author == BY_VECTORISER ? c->vectors : (vector_facts){ 0 }
  };
  c->after_own = author == BY_LOOPWISE;
}

/* Applies a note of loopwise's to the remark ahead of it.  */
static void
add_note (collector *c, const gcc_entry *entry, const char *text)
{
  if (!c->after_own)
    return;
  remark *last = &c->list->remark[c->list->count - 1];
  if (strcmp (text, "the loop is here") == 0)
    {
      last->call = last->place;
      last->place = place_of (entry);
      last->function = written_function (entry);
    }
  else if (starts_with (text, "...") && ends_with (last->text, " ..."))
    last->text = format ("%.*s%s", (int) (strlen (last->text) - 4), last->text,
                         text + 3);
}

/* The number that follows the first LEAD in TEXT, or 0.  In the text of notes
   it may be the next string of the message.  */
static uint32_t
number_after (const char *text, const char *lead)
{
  const char *at = strstr (text, lead);
  if (!at)
    return 0;
  at += strlen (lead);
  unsigned long value = strtoul (at + strspn (at, "\","), NULL, 10);
  return value <= UINT32_MAX ? (uint32_t) value : 0;
}

/* The widest vectors are tried first, so LANES is never too small.  */
static vector_facts
facts_from (const char *notes)
{
  bool variable = strstr (notes, "Symbolic number of iterations");
  return (vector_facts){
    .lanes = number_after (notes, "vectorization factor = "),
    .has_epilogue = strstr (notes, "epilog loop required"),
    .count_is_constant = !variable && strstr (notes, "vect_analyze_data_refs"),
    .count_is_variable = variable
  };
}

static void
follow_vectoriser (collector *c, const gcc_entry *entry, const char *kind,
                   const char *text)
{
  if (strcmp (kind, "scope") == 0 && strstr (text, "analyze_loop_nest"))
    {
      c->vectors = facts_from (entry->children);
      free (c->reason);
      c->reason = NULL;
      c->vectorised = false;
    }
  else if (strcmp (kind, "success") == 0 && !c->vectorised
           && starts_with (text, "loop vectorized"))
    {
      c->vectorised = true;
      uint32_t lanes = number_after (text, "unroll factor ");
      c->vectors.lanes = lanes ? lanes : c->vectors.lanes;
      add_remark (c, entry, BY_VECTORISER, true, text);
    }
  else if (strcmp (text, "couldn't vectorize loop") == 0)
    add_remark (c, entry, BY_VECTORISER, false,
                c->reason ? c->reason : "not vectorized");
  else if (strcmp (kind, "failure") == 0 && *text)
    {
      free (c->reason);
      c->reason = format (
          "%s%s",
          starts_with (text, "not vectorized") ? "" : "not vectorized: ",
          text);
    }
}

/* Whether a success with TEXT leaves nothing of a loop.  The later unroller
   is no witness: it mostly takes the epilogues of vectors.  */
static bool
replaces_loop (const gcc_entry *entry, const char *text)
{
  return strstr (text, "distributed: split to 0 loops")
         || (strcmp (entry->pass, "cunrolli") == 0
             && strstr (text, "completely unrolled"));
}

static void
collect (const gcc_entry *entry, void *context)
{
  collector *c = context;
  const char *kind
      = json_string_value (json_object_get (entry->fields, "kind"));
  bool done = strcmp (kind, "success") == 0;
  char *text = text_of (entry);
  if (starts_with (text, TAG) && strcmp (kind, "note") == 0)
    add_note (c, entry, text + strlen (TAG));
  else if (starts_with (text, TAG))
    add_remark (c, entry, BY_LOOPWISE, done, text + strlen (TAG));
  else if (strcmp (entry->pass, "vect") == 0)
    follow_vectoriser (c, entry, kind, text);
  else if (done && replaces_loop (entry, text))
    add_remark (c, entry, BY_OTHER_PASS, true,
                strstr (text, "distributed")
                    ? "loop replaced by a library call"
                    : "loop completely unrolled");
  free (text);
}

void
read_remarks (remark_list *list, const char *path)
{
  collector c = { .list = list, .path = path };
  read_gcc_entries (path, collect, &c);
  free (c.reason);
}
