/* The fixed parts of the HTML page.  */

#ifndef LW_TOOLS_PAGE_H
#define LW_TOOLS_PAGE_H

extern const char page_style[];

/* Sorts the table by a column when its heading is pressed.  A cell's data-key
   is a number to sort by in place of its text.  */
extern const char page_script[];

#endif
