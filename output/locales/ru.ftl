### h5rmg

## The library



## The page



## The template editor

