### h5rmg

## The library



## The page

page-tab-editor = Редактор шаблонов
page-crash = h5rmg неожиданно остановился ({ $cause }). Это ошибка программы; возможно, с другим зерном её не будет.


## The template editor

