#include "plugin/remark/object.h"
#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

/* The first member of RECORD that has the SIZE bytes from OFFSET on.  */
tree
field_at (tree record, int64_t offset, int64_t size)
{
  for (tree field = TYPE_FIELDS (record); field; field = DECL_CHAIN (field))
    {
      if (TREE_CODE (field) != FIELD_DECL
          || !tree_fits_shwi_p (byte_position (field)))
        continue;
      int64_t start = int_byte_position (field);
      tree bytes = DECL_SIZE_UNIT (field);
      if (start <= offset
          && (!tree_fits_shwi_p (bytes)
              || offset - start <= tree_to_shwi (bytes) - size))
        return field;
    }
  return NULL_TREE;
}

}

int64_t
unit_of (tree type)
{
  return std::max (int_size_in_bytes (type), HOST_WIDE_INT (1));
}

bool
has_lost_its_size (tree type)
{
  return RECORD_OR_UNION_TYPE_P (type) && !COMPLETE_TYPE_P (type);
}

object
object::member (tree field) const
{
  object part = *this;
  part.m_type = TREE_TYPE (field);
  if (m_is_private || is_library_detail (field))
    {
      part.m_is_private = true;
      part.m_accessor = accessor_of (field);
      return part;
    }

  /* A base class, or an anonymous struct or union.  */
  if (!DECL_NAME (field))
    return part;

  /* A lambda keeps the variable x that it captures as __x.  */
  std::string word = IDENTIFIER_POINTER (DECL_NAME (field));
  if (word.compare (0, 2, "__") == 0)
    return { { word.substr (2) }, part.m_type };
  if (m_how == IMPLICIT)
    return { { word }, part.m_type };
  return { m_how == POINTER ? postfix (m_text, "->" + word)
                            : postfix (name (), "." + word),
           part.m_type };
}

object
object::element (const phrase &index) const
{
  return { subscript (name (), index), TREE_TYPE (m_type) };
}

object
object::target () const
{
  if (!POINTER_TYPE_P (m_type))
    return { {}, char_type_node };
  tree type = TREE_TYPE (m_type);
  if (m_accessor && strcmp (m_accessor, "data") == 0)
    return { name (), type, CONTAINER };
  if (TREE_CODE (m_type) == REFERENCE_TYPE)
    return { name (), type };
  return { value (), type, m_text.text == "this" ? IMPLICIT : POINTER };
}

/* Goes down through members and elements, as far as BYTES tells.  */
object
object::part_at (phrase_sum bytes, tree wanted) const
{
  if (bytes.is_zero ()
      && TYPE_MAIN_VARIANT (m_type) == TYPE_MAIN_VARIANT (wanted))
    return *this;
  if (TREE_CODE (m_type) == ARRAY_TYPE
      && unit_of (TREE_TYPE (m_type)) >= unit_of (wanted))
    {
      phrase_sum index = bytes.take_units (unit_of (TREE_TYPE (m_type)));
      return element (index.spell ()).part_at (bytes, wanted);
    }
  tree field = RECORD_OR_UNION_TYPE_P (m_type)
                   ? field_at (m_type, bytes.constant (), unit_of (wanted))
                   : NULL_TREE;
  if (field)
    {
      bytes.add_constant (-int_byte_position (field));
      return member (field).part_at (bytes, wanted);
    }

  /* The program views the memory as another type.  */
  object whole = *this;
  whole.m_type = wanted;
  return bytes.is_zero () ? whole : object (subscript (name (), {}), wanted);
}

object
object::at (phrase_sum bytes, tree wanted) const
{
  if (m_how == ITSELF || m_how == IMPLICIT)
    return part_at (bytes, wanted);
  if (!COMPLETE_TYPE_P (m_type) && COMPLETE_TYPE_P (wanted))
    return object (m_text, wanted, m_how).at (bytes, wanted);
  phrase_sum index = bytes.take_units (unit_of (m_type));
  if (!AGGREGATE_TYPE_P (m_type) && !bytes.is_zero ())
    return { subscript (m_text, {}), wanted };
  object one = index.is_zero ()
                   ? *this
                   : object (subscript (m_text, index.spell ()), m_type);
  return one.part_at (bytes, wanted);
}

phrase
object::name () const
{
  if (m_how == CONTAINER)
    return subscript (m_text, { "0" });
  return m_how == ITSELF ? m_text : prefix ("*", m_text);
}

phrase
object::value () const
{
  if (m_is_private && !m_accessor)
    return {};
  if (!m_is_private || !*m_accessor)
    return name ();
  std::string call = m_accessor + std::string (" ()");
  return m_how == POINTER ? postfix (m_text, "->" + call)
                          : postfix (name (), "." + call);
}

phrase
object::address () const
{
  if (m_how == CONTAINER)
    return postfix (m_text, ".data ()");
  return m_how != ITSELF || TREE_CODE (m_type) == ARRAY_TYPE
             ? m_text
             : prefix ("&", m_text);
}

phrase
object::address (const phrase_sum &bytes) const
{
  if (!bytes.is_zero () && has_lost_its_size (m_type))
    return {};
  bool decays = m_how == ITSELF && TREE_CODE (m_type) == ARRAY_TYPE;
  phrase_sum sum, rest = bytes;
  sum.add (address (), 1);
  sum.add (rest.take_units (unit_of (decays ? TREE_TYPE (m_type) : m_type)),
           1);
  return rest.is_zero () ? sum.spell ()
                         : at (bytes, char_type_node).address ();
}

phrase
object::size_from (const object &first) const
{
  phrase size = postfix (first.m_text, ".size ()");
  return first.m_how == CONTAINER
                 && m_text.text == postfix (first.m_text, ".end ()").text
             ? size
             : phrase{};
}

}
