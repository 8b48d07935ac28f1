package io.tickgrep.read.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What a column's name says that it holds. Within a meaning, an earlier name is the better one. */
enum Meaning {
    SYMBOL("""
            symbol ticker tscode tickersymbol tckrsymb symbolname tradingsymbol localsymbol stocksymbol stockcode \
            securitycode seccode secucode symroot sym tic ric mnemonic schemecode 股票代码 证券代码 代码 合约代码 基金代码 指数代码 债券代码 \
            股票代碼 證券代號 股票代號 代號 銘柄コード コード 종목코드 тикер symbole símbolo instrumentid instrument \
            orderbookid windcode sinfowindcode thscode stkcd secid securityid securitiescode localcode sccode scripcode \
            stockid symbolid assetid productid instid instrumentname pair currencypair tradingpair ccypair code \
            permno lpermno isin cusip sedol figi wkn conid stock security"""),
    /** The symbol only when there is no better, and its values are text that repeats. */
    MAYBE_SYMBOL("""
            id name stockname securityname companyname company 名称 股票名称 证券名称 证券简称 股票简称 名稱 銘柄名 \
            合约 品种 contract product asset coin commodity fund index indexname item key"""),
    /** Tells apart the instruments that share a symbol. */
    QUALIFIER("""
            series sctysrs symsuffix expiry expirydt expirydate xprydt expiration expirationdate strike strikepr \
            strikeprice strkpric optiontyp optiontype optntp putcall callput cpflag"""),
    TIME("""
            tsevent hdtsevent timestamp datetime time ts tradetime tradedatetime transacttime transactiontime exectime \
            eventtime gmttime utctime localtime timeutc timem msofday timeexchange siptimestamp participanttimestamp windowstart \
            date actionday 业务日期 tradedate tradingdate tradingday traddt trddt tradedt date1 dtyyyymmdd pricedate observationdate \
            时间 成交时间 最后修改时间 交易时间 日期时间 日期 交易日期 交易日 時間 日付 日時 時刻 年月日 날짜 일자 дата время datum \
            zeit uhrzeit zeitstempel fecha hora data heure tijd day dt opentime timeopen starttime bartime begin \
            unix unixtime unixtimestamp epoch timestampms timems snappedat tsrecv updatetime createdat closetime timeclose"""),
    CLOSE("""
            close closeprice closingprice closing closelast clspric clsprc pxclose closepx 收盘 收盘价 收盤 收盤價 今收盘 \
            今收 終値 종가 закрытие schluss schlusskurs clôture cloture clot cierre fechamento chiusura slotkoers zamkniecie \
            zamknięcie sdqclose priceclose endprice settle settleprice settlementprice 结算价 nav netassetvalue 单位净值 \
            prc dlyprc prccd"""),
    TRADE("""
            price tradeprice last lastprice lasttradeprice lasttradedprice lastsale ltp pxlast lastpx lastpric px \
            execprice mdentrypx 成交价 成交价格 最新价 价格 现价 成交價 價格 現在値 価格 현재가 цена kurs preis zuletzt letzter \
            cours dernier prix precio último ultimo preço preco prezzo koers"""),
    OPEN(
            "open openprice openingprice priceopen startprice opnpric 开盘 开盘价 開盤價 始値 시가 eröffnung erster ouverture ouv apertura abertura"),
    HIGH("high highprice pricehigh highestprice maxprice hghpric 最高 最高价 最高價 高値 고가 hoch haut máximo máxima"),
    LOW("low lowprice pricelow lowestprice minprice lwpric 最低 最低价 最低價 安値 저가 tief bas mínimo mínima"),
    VOLUME("""
            volume vol size qty quantity tradevolume tradesize lastsize lastqty shares tradedvolume tottrdqty \
            ttltradgvol numberofshares tickvol 成交量 出来高 거래량 stuecke volumen amount"""),
    QUOTE(
            "bid ask offer bidprice askprice bidpx askpx bidpx00 askpx00 bidprice1 askprice1 ratebid rateask bidclose askclose mid midprice"),
    /** Known to be none of the above, and no instrument's name. */
    OTHER("""
            turnover vwap trades count tax adjclose adjustedclose prevclose previousclose preclose openint \
            openinterest change spread per 成交额 涨跌幅 前收盘"""),
    UNKNOWN("");

    private record Known(Meaning meaning, int rank) {}

    private static final Known NOTHING = new Known(UNKNOWN, 0);
    private static final Map<String, Known> NAMES = new HashMap<>();
    private static final Pattern NOTE =
            Pattern.compile("(?<=.)[(\\[（].*|[ _]\\(?(in )?(usdt?|eur|gbp|jpy|cny|inr|chf|btc|eth|utc)$");
    private static final Pattern OTHER_PRICE = Pattern.compile("adj|prev|prior|bid|ask|chan?g|%|[-+]\\d|复权|昨");

    static {
        for (Meaning meaning : values()) {
            for (String name : meaning.names.split(" ", -1)) {
                NAMES.put(name, new Known(meaning, NAMES.size()));
            }
        }
    }

    private final String names;

    Meaning(String names) {
        this.names = names;
    }

    static Meaning of(String name) {
        return lookUp(name).meaning();
    }

    /** Lower is better. */
    static int rank(String name) {
        return lookUp(name).rank();
    }

    /** A name without its case, spacing and brackets. */
    static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (char character : name.toLowerCase(Locale.ROOT).toCharArray()) {
            // A leading number is only a label, as in "4. close".
            if (Character.isLetter(character) || character == '%' || (Character.isDigit(character) && !key.isEmpty())) {
                key.append(character);
            }
        }
        return key.toString();
    }

    static boolean includeTimeAndPrice(List<String> names) {
        List<Meaning> meanings = names.stream().map(Meaning::of).toList();
        return meanings.contains(TIME) && meanings.stream().anyMatch(Meaning::isPrice);
    }

    private boolean isPrice() {
        return this == CLOSE || this == TRADE;
    }

    private static Known lookUp(String name) {
        Known known = NAMES.get(key(name));
        if (known != null) {
            return known;
        }
        // A unit or a zone after the name changes nothing, but "Close (adjusted)" is not the close.
        String lower = name.toLowerCase(Locale.ROOT);
        known = NAMES.getOrDefault(key(NOTE.matcher(lower).replaceFirst("")), NOTHING);
        return known.meaning().isPrice() && OTHER_PRICE.matcher(lower).find() ? NOTHING : known;
    }
}
