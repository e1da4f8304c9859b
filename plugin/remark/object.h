/* The text of objects in memory.  GCC keeps "im.pixels[i]" as an offset from
   'im' and a path through the private members of std::vector.  The way back is
   to follow the offset through the declared types, and to stop at the last
   member that the user can name.  */

#ifndef LOOPWISE_REMARK_OBJECT_H
#define LOOPWISE_REMARK_OBJECT_H

#include "plugin/remark/phrase.h"

namespace loopwise
{

class object
{
public:
  /* How the object's phrase stands to it.  */
  enum relation
  {
    ITSELF,
    POINTER,  /* It points to the object.  */
    IMPLICIT, /* Likewise, but members need no mention of it, as of 'this'.  */
    CONTAINER /* The object is its first element.  */
  };

  object (const phrase &text, tree type, relation how = ITSELF)
      : m_text (text), m_type (type), m_how (how)
  {
  }

  tree
  type () const
  {
    return m_type;
  }

  object member (tree field) const;
  object element (const phrase &index) const;

  /* What this pointer or reference points to.  */
  object target () const;

  /* The object that lies BYTES past the start of this one, in it or in an
     array of its like.  It has the type WANTED if any there has.  */
  object at (phrase_sum bytes, tree wanted) const;

  /* The object, or the library's object that it is a private part of.  */
  phrase name () const;

  /* What the object holds, where it is, and where that is after BYTES.  */
  phrase value () const;
  phrase address () const;
  phrase address (const phrase_sum &bytes) const;

  /* "v.size ()", if this is the end of the container that starts at FIRST.  */
  phrase size_from (const object &first) const;

private:
  object part_at (phrase_sum bytes, tree wanted) const;

  phrase m_text;
  tree m_type;
  relation m_how;
  bool m_is_private = false;
  const char *m_accessor = nullptr; /* Gives the value of a private part.  */
};

/* The size of TYPE in bytes, or 1 if it has none that is constant.  */
int64_t unit_of (tree type);

/* Whether TYPE is an incomplete struct, as LTO makes the target of a member.
 */
bool has_lost_its_size (tree type);

}

#endif
