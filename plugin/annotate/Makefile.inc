loopwise_so_SOURCES += plugin/annotate/tag.cc plugin/annotate/tag.h

libcore_a_SOURCES += \
  lib/annotation/expression.c lib/annotation/expression.h \
  lib/annotation/refusals.def \
  lib/annotation/request.c lib/annotation/request.h \
  lib/annotation/spelling.c lib/annotation/spelling.h \
  lib/annotation/token.c lib/annotation/token.h

loopwise_so_SOURCES += \
  plugin/annotate/annotate.cc plugin/annotate/annotate.h \
  plugin/annotate/attribute.cc plugin/annotate/attribute.h \
  plugin/annotate/bind.cc \
  plugin/annotate/complain.cc plugin/annotate/complain.h \
  plugin/annotate/language-c.cc plugin/annotate/language-cxx.cc \
  plugin/annotate/language.h \
  plugin/annotate/lines.cc plugin/annotate/lines.h \
  plugin/annotate/marker.cc plugin/annotate/marker.h \
  plugin/annotate/plant.cc plugin/annotate/plant.h \
  plugin/annotate/pragma.cc plugin/annotate/pragma.h \
  plugin/annotate/statement.cc plugin/annotate/statement.h

gccinclude_HEADERS = plugin/loopwise.h
