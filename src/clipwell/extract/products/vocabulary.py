"""The words of a product's page, beyond those that `dom.notices` and `content.amounts` know."""

from clipwell.lazy import regex

BUY_BUTTON_NAMES = (
    "add-to-cart addtocart add_to_cart add-to-basket addtobasket add-to-bag btn-buy buy-button buy_btn buybtn"
)
BUY_BUTTON_MARKUP = ":is(button, a, input, [role=button]):is([name=add], #button-cart, .tocart, .btn-cart, {}):not([type=hidden])".format(
    ", ".join(f"[{attribute}*={name} i]" for name in BUY_BUTTON_NAMES.split() for attribute in ("class", "id", "name"))
)
BUY = regex(
    r"""(?ix) (?<!\w) (?: add\ (?:\w+\ ){0,2}to\ (?:\w+\ ){0,2}(?:cart|basket|bag|trolley)
    | (?:buy|order)\ (?:it\ )?now | ^buy$ | ^purchase$
    | (?:buy|get)\ tickets? | pre-?order | place\ (?:a\ )?bid | bid\ now
    | in\ den\ (?:warenkorb|einkaufswagen) | zum\ warenkorb\ hinzufügen | (?:jetzt|sofort)[\ -](?:kaufen|bestellen)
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
SOLD_OUT = regex(
    r"""(?ix) (?<!\w) (?: no\ stock | (?<![\d.,])0\ (?:in\ stock|available|left)
    | not\ (?:currently|yet)\ (?:available|in\ stock) | no\ longer\ in\ stock
    | (?:back\ in\ stock|available(?:\ again)?)\ soon | listing\ (?:has|was)\ ended | bald\ wieder\ \w+
    | (?:plus|pas|non)\ (?:disponible|en\ stock) | hors\ stock | en\ rupture
    | sin\ existencias | fuera\ de\ stock | no\ está\ disponible | (?:fora\ de|sem)\ (?:estoque|stock)
    | não\ disponível | non\ (?:è\ )?più\ disponibile
    | niet\ (?:meer\ )?(?:beschikbaar|leverbaar|op\ voorraad) | brak\ (?:w\ magazynie|towaru|na\ stanie)
    | niedostępn[ae] | není\ skladem | nedostupn[éýá] | vypredané | nie\ je\ (?:na\ sklade|skladom)
    | elfogyott | nincs\ (?:raktáron|készleten) | stoc\ epuizat | indisponibil | tükendi | stokta\ yok
    | (?:ej|inte|ikke)\ (?:i|på)\ lager | tillfälligt\ slut
    | loppuunmyyty | (?:loppu\ varastosta|ei\ varastossa|ei\ saatavilla) | läbi\ müüdud | nav\ (?:pieejams|noliktavā)
    | izpārdots | išparduota | rasprodano
    | не\ в\ наличии | нет\ на\ складе | немає\ в\ наявності | изчерпан\w? | εξαντλήθηκε | μη\ διαθέσιμο
    | (?:אזל\ מה|אזל\ ב|אינו\ ב|לא\ ב|חסר\ ב)מלאי | غير\ متوفر | ناموجود | hết\ hàng | stok\ habis
    ) (?!\w) | 品切れ | 售完 | 缺貨 | 補貨中 | 已下架 | 매진 | สินค้าหมด"""
)
AVAILABLE = regex(
    r"""(?ix) (?<!\w) (?: (?:\d+|few)\ left | ready\ to\ ship | hay\ existencias | em\ (?:estoque|stock) | na\ sklade
    | skladom | w\ magazynie | raktáron | készleten
    | [iî]n\ stoc | stokta | varastossa | laos | noliktavā | sandėlyje | na\ zalihi | в\ наявності | в\ наличност
    | διαθέσιμο | במלאי | متوفر | còn\ hàng
    ) (?!\w) | 有現貨 | 有库存 | 有庫存 | 재고\ ?있음"""
)
# These say "available" of many things, so they count only with hardly a word beside them.
VAGUE_AVAILABILITY = regex(
    r"(?i)available|disponib|disponív|verfügbar|dostępn|coming soon|discontinued|back-?order|pre-?order"
)
COMING_SOON = regex(r"(?i)coming soon")
# The words that may stand beside those.
NOTICE_FILLERS = frozenset(
    """this the item product is are currently temporarily sorry now online to for order purchase on no not longer only more
    than availability status stock unit units items has been again soon yet immediately dieser dieses artikel produkt ist
    derzeit zurzeit aktuell momentan leider sofort nicht mehr verfügbarkeit ce cet produit article est n actuellement plus
    pas non disponibilité este producto produto está actualmente disponibilidad não prodotto subito attualmente al momento
    più disponibilità chwilowo""".split()
)
# As in "Email me when available". It is offered in place of a button to buy.
RESTOCK_ALERT = regex(
    r"""(?ix) (?:notify|e-?mail|tell|alert|let)\ (?:me\ )?(?:know\ )?(?:when|if|once) | ^notify\ me\W*$
    | (?:join|on)\ (?:the\ )?wait\ ?list
    | benachrichtig\w+.*(?:verfügbar|lieferbar) | (?:verfügbar|lieferbar).*benachrichtig
    | (?:prévenez|prévenir|avertir|alerter).*(?:disponible|stock) | av[ií]s[ae]-?(?:d?me|r)\b.*(?:quando|cuando)
    | avvisami\ quando | powiadom.*dostępn | сообщить\ о\ (?:поступлении|наличии)"""
)
# A notice with one of these is about a shop, a service or some variants, or only explains something.
OTHER_AVAILABILITY = regex(
    r"""(?ix) \? | (?<!\w) (?: pick-?\ ?up | collect(?:ion)? | stores? | shops | showroom | if | when | once | while
    | before | until | may | often | almost | nearly
    | sizes? | colou?rs? | variants? | combination | options? | some | other | similar | sellers | wrap\w* | financing
    | reviews? | filter | hide | show | exclude | include
    | filial\w* | abholung | markt | größen? | wenn | sobald | fast | magasins? | boutiques? | retrait | tailles?
    | presque | tiendas? | tallas? | casi | negozio | taglia | lojas? | tamanho | winkels? | maat
    ) (?!\w)"""
)
OTHER_PRODUCTS_HEADING = regex(
    r"""(?ix) related | similar | also\ (?:like|bought|viewed|love|need) | (?:may|might)\ (?:like|love)
    | recommended\ (?:for|products) | recently\ viewed | bought\ together
    | goes\ (?:well\ )?with | pairs?\ (?:it\ |well\ )*with | complete\ (?:the|your) | more\ from | ^accessories$
    | best\ ?sellers | ähnliche | auch\ gefallen | kauften\ auch | passt\ dazu | ^zubehör$
    | similaires | aimerez | aussi\ aimer | relacionados | similares | te\ puede | correlati | simili\b | potrebbe
    | gerelateerde | podobn[eé] | похожие | 関連商品 | おすすめ | 相关商品 | 相關商品"""
)
# Words on an amount's line, before it, that make it something other than the product's price.
OTHER_AMOUNT_LABEL = regex(
    r"""(?ix) (?<!\w) (?: shipping | delivery | postage | orders | estimated? | subtotal | gift | voucher | coupon
    | credit | rewards? | instal+ments? | payments? | financ\w+ | insurance | protection
    | salary | versand\w* | lieferung | gutschein | raten? | livraison | frais | env[ií]o | cuotas | frete | parcelas?
    | entrega | spedizione | verzend\w+ | dostawa | doprava | доставка | משלוח
    | klarna | afterpay | affirm ) (?!\w) | 送料 | 运费 | 運費 | 每期 | 배송비"""
)
# What follows an amount that is a rate, or that only some pay.
OTHER_AMOUNT_SUFFIX = regex(
    r"""(?ix) \W{0,2} (?: (?:/|per\ |pro\ |je\ |par\ |por\ |al\ |za\ )\ ?\d*\ ?
    (?:kilo\w*|gr|kg|g|l|ltr|ml|cl|meal|serving|wash|week|wk|day|mo|month|mth|monat|mtl|mois|mes|mese|мес|кг|л)\b
    | monthly | mtl\b | members?\b | club\ price | (?:for\ )?(?:shipping|delivery)(?:\ fee|\W*$)
    | with\ (?:klarna|afterpay|affirm) | sem\ juros | sin\ interés | gift\ card )"""
)
PRICE_LABEL = regex(r"(?i)price|preis|prix|prezzo|pre[cç]i?o|prijs|pris\b|cena|hinta|fiyat|цена|ціна|מחיר|[價价]|가격")
FREE_BADGE = regex(r"(?i)\W*(?:(?:free|gratis|kostenlose\w?)[ -]\w+|\w+ (?:gratuite?a?|gr[aá]tis|offerte))\W*")
