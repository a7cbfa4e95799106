"""Common English nicknames. Those that merely begin their name, such as Chris, need no entry."""

from collections import defaultdict

# Each line is a name, then what someone with that name may be called.
_TABLE = """
abigail abby gail
albert al bert bertie
alexander al alec sandy
alexandra sandra sandy
alfred al fred alfie
amanda mandy
andrew andy drew
angela angie
ann anne anna annie nan nancy
anthony tony
arthur art artie
barbara barb barbie babs
beatrice bea trixie
benjamin ben benny
bernard bernie
carolyn caroline carrie lyn lynn
catherine katherine kathryn cathy kathy kate katie kay kit kitty
charles charlie chuck chas
charlotte lottie charlie
christine christina chris chrissy tina
constance connie
cynthia cindy
daniel dan danny
david dave davey
deborah debra deb debbie debby
diana diane di
dolores dee lola
donald don donnie
dorothy dot dottie dolly
edward ed eddie ted teddy ned
edwin ed eddie
eleanor ellie nell nora
elizabeth beth betsy betty bette bess bessie liz lizzie libby lisa
eugene gene
florence flo flossie
frances fran frannie frankie
francis frank fran
francisco paco pancho
frederick fred freddie fritz
geoffrey jeffrey geoff jeff
gerald gerry jerry
geraldine gerry geri
gertrude gert trudy
guadalupe lupe
harold hal harry
henry hank harry hal
herbert herb bert
howard howie
jacob jake
jacqueline jackie
james jim jimmy jamie
janet jan
jennifer jen jenny
jerome jerry
joanne joanna jo
john jack johnny
jose pepe
joseph joe joey
josephine jo josie
judith judy judi
kathleen kathy kate katie kay
kenneth ken kenny
lawrence laurence larry
leonard len lenny leo
lillian lil lily
louis lou louie
lucille lucy
margaret maggie marge margie meg peg peggy madge
marjorie marge margie
martha marty mattie
martin marty
mary molly polly mamie
matthew matt
michael mike mikey mick mickey
mildred millie
nathaniel nathan nat nate
nicholas nick nicky
patricia pat patty patti patsy trish tricia
patrick pat paddy
penelope penny
rebecca becky becca
richard dick rich richie rick ricky
robert bob bobby rob robbie bert
roberta bobbie bobbi robbie
ronald ron ronnie
rose rosemary rosie
samuel sam sammy
sandra sandy
sarah sara sally sadie
stephen steven steve stevie
susan suzanne sue susie suzy
terence terrence terry
theodore ted teddy theo
theresa teresa terry terri tess
thomas tom tommy
timothy tim timmy
veronica ronnie
victoria vicky vicki tori
virginia ginny ginger
walter walt wally
william bill billy will willie liam
winifred winnie
"""

_FULL_NAMES: dict[str, set[str]] = defaultdict(set)
for _line in _TABLE.strip().splitlines():
    for _name in _line.split():
        _FULL_NAMES[_name].add(_line.split()[0])


def full_names(given: str) -> set[str]:
    """What a folded first name may be short for. One that is not in the table stands for itself."""
    return _FULL_NAMES.get(given) or {given}
