### h5rmg

## The library



## The page

page-tab-editor = Template editor
page-crash = h5rmg stopped unexpectedly ({ $cause }). This is a bug; another seed may avoid it.


## The template editor

