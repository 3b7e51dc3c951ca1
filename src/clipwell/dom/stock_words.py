"""The words with which a page says whether something can be bought, in the web's main languages."""

from clipwell.lazy import regex

SOLD_OUT = regex(
    r"""(?ix) (?<!\w) (?: no\ stock | (?<![\d.,])0\ (?:in\ stock|available|left)
    | not\ (?:currently|yet)\ (?:available|in\ stock) | no\ longer\ in\ stock
    | available\ (?:on|for|to)\ back-?order | in\ stock\ (?:again\ )?(?:soon|within|by|from\ \d+\w*\ \w{3,}|(?:on|in)\ \w*\d|on\ \w+(?:day|\ \d))\w*
    | (?:expected|due)\ (?:to\ be\ )?(?:back\ )?in\ stock
    | (?:back\ in\ stock|available(?:\ again)?)\ soon | listing\ (?:has|was)\ ended | bald\ wieder\ \w+
    | (?:plus|pas|non)\ (?:disponible|en\ stock) | hors\ stock | en\ rupture
    | sin\ existencias | fuera\ de\ stock | no\ está\ disponible | (?:fora\ de|sem)\ (?:estoque|stock)
    | não\ disponível | non\ (?:è\ )?(?:più\ )?disponibile
    | niet\ (?:meer\ )?(?:beschikbaar|leverbaar|op\ voorraad) | brak\ (?:w\ magazynie|towaru|na\ stanie)
    | niedostępn[aey] | není\ skladem | nedostupn[éýá] | vypredané | nie\ je\ (?:na\ sklade|skladom)
    | elfogyott | nincs\ (?:raktáron|készleten) | stoc\ epuizat | indisponibil | tükendi | stokta\ yok
    | (?:ej|inte|ikke)\ (?:i|på)\ lager | tillfälligt\ slut
    | loppuunmyyty | (?:loppu\ varastosta|ei\ varastossa|ei\ saatavilla) | läbi\ müüdud | nav\ (?:pieejams|noliktavā)
    | izpārdots | išparduota | rasprodano
    | не\ в\ наличии | нет\ на\ складе | немає\ в\ наявності | изчерпан\w? | εξαντλήθηκε | μη\ διαθέσιμο
    | (?:אזל\ מה|אזל\ ב|אינו\ ב|לא\ ב|חסר\ ב)מלאי | غير\ متوفر | ناموجود | hết\ hàng | stok\ habis
    | sold[\ -]?out | out[\ -]of[\ -]stock | not\ (?:in\ stock|available) | no\ longer\ available
    | unavailable | discontinued | fully\ booked | coming\ soon | back-?order(?:ed)? | ausverkauft | ausgebucht | vergriffen
    | nicht\ (?:mehr\ )?(?:verfügbar|lieferbar|auf\ lager|vorrätig) | épuisée? | rupture\ de\ stock | indisponible
    | agotad[oa] | sin\ stock | no\ disponible | esaurit[oa] | esgotad[oa] | indisponível | uitverkocht
    | wyprzedan[ey] | vyprodáno | slutsåld | slut\ i\ lager | udsolgt
    | utsolgt | нет\ в\ наличии | распродано
    ) (?!\w) | 品切れ | 售完 | 缺貨 | 補貨中 | 已下架 | 매진 | สินค้าหมด | 売り切れ | 在庫切れ | 在庫なし | 完売 | 售罄 | 缺货 | 无货 | 품절"""
)
# "Not available" has one of these words, so SOLD_OUT is to be tried first.
AVAILABLE = regex(
    r"""(?ix) (?<!\w) (?: (?:\d+|few)\ left | ready\ to\ ship | hay\ existencias | em\ (?:estoque|stock) | na\ sklade
    | skladom | w\ magazynie | raktáron | készleten
    | [iî]n\ stoc | stokta | varastossa | noliktavā | sandėlyje | na\ zalihi | в\ наявності | в\ наличност
    | διαθέσιμο | במלאי | متوفر | còn\ hàng
    | in[\ -]stock | available | low\ stock | auf\ lager | lieferbar | verfügbar | vorrätig
    | en\ stock | disponible | disponibile | disponível | op\ voorraad
    | dostępny | skladem | i\ lager | på\ lager | в\ наличии
    ) (?!\w) | 有現貨 | 有库存 | 有庫存 | 재고\ ?있음 | 在庫あり | 有货"""
)
# What a button to buy says.
BUY = regex(
    r"""(?ix) (?<!\w) (?: add\ (?:\w+\ ){0,2}to\ (?:\w+\ ){0,2}(?:cart|basket|bag|trolley)
    | (?:buy|book|order)\ (?:it\ )?now | ^buy$ | ^purchase$
    | (?:buy|get)\ tickets? | pre-?order | place\ (?:a\ )?bid | bid\ now
    | in\ den\ (?:warenkorb|einkaufswagen) | zum\ warenkorb\ hinzufügen | (?:jetzt|sofort)[\ -](?:kaufen|bestellen|buchen)
    | ^kaufen$ | vorbestellen
    | ajouter\ (?:au|à\ mon)\ panier | j.achète | ^acheter | achat\ immédiat
    | (?:añadir|agregar)\ a\w?\ (?:\w+\ )?(?:carrito|carro|cesta|bolsa) | ^comprar
    | aggiungi\ al\ carrello | ^acquista | ^compra\ (?:ora|subito)
    | adicionar\ (?:ao|à|no)\ (?:carrinho|cesto|sacola|saco) | in\ (?:\w+\ )?winkel(?:wagen|mand)\w*
    | aan\ winkel(?:wagen|mand)\w* | do\ koszyka | kup\ teraz | do\ košík[ua] | ^koupit | ^kúpiť | kosárba
    | adaug[aă]\ [iî]n\ co[sșş] | sepete\ ekle | satın\ al
    | (?:lägg|læg|legg|tilføj)\ (?:till\ )?(?:i|til)\ \w*(?:korg|kurv|vagn)\w* | ^köp | ^køb | ^kjøp | ostoskoriin
    | lisää\ koriin | ostukorvi | grozā | grozam | į\ krepšelį
    | [uv]\ (?:košaric[uo]|korpu) | в\ корзину | купить | купити | до\ кошика | [ву]\ кошик | в\ количката | ^купи
    | στο\ καλάθι
    | הוס[פף]\w*\ ל(?:סל|עגלה) | קנה\ עכשיו | (?:أضف|إضافة|اضف)\ (?:إلى\ |الى\ |ل)\w*(?:سلة|عربة) | افزودن\ به\ سبد
    | thêm\ vào\ giỏ | mua\ ngay | (?:tambah|masukkan)\ (?:ke\ )?keranjang | beli\ sekarang
    ) (?!\w)
    | カートに(?:入れる|追加)
    | かごに(?:入れる|追加) | 購入する | (?:加入|放入)(?:购物|購物)[车車袋] | (?:立即|我要|直接|馬上)(?:购买|購買) | 장바구니\ ?담기
    | 구매하기 | 바로\ ?구매 | ใส่ตะกร้า"""
)
# As in "Email me when available". It is offered in place of a button to buy.
RESTOCK_ALERT = regex(
    r"""(?ix) (?:notify|e-?mail|tell|alert|let)\ (?:me\ )?(?:know\ )?(?:when|if|once) | ^notify\ me\W*$
    | (?:join|on)\ (?:the\ )?wait\ ?list
    | benachrichtig\w+.*(?:verfügbar|lieferbar) | (?:verfügbar|lieferbar).*benachrichtig
    | (?:prévenez|prévenir|avertir|alerter).*(?:disponible|stock) | av[ií]s[ae]-?(?:d?me|r)\b.*(?:quando|cuando)
    | avvisami\ quando | powiadom.*dostępn | сообщить\ о\ (?:поступлении|наличии)"""
)
