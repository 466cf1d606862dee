import type { DeckCard, Stars } from "./card";

/**
 * In order of id, seven digits of base 36 a card: five numbers, the target and the stars.
 * Made by scripts/make-deck.ts. Ids never change, so no card may be moved, altered or taken out.
 */
const CODES = `
hab11l1 h763mp2 cnbe8j3 ad9p1e1 69c8nl2 gedi593 utp34q1 7bl4oe2 s5m9pe3 bqc2ad1 lpcfq62 4q5lsu3 9o3p961
mt2ac82 usnjl73 12rokn1 36k5p12 dcu8k43 n2bk9m1 dp8a9f2 6dpl3r3 98j31k1 aoe8cm2 jdlrg53 aog5ob1 r2q5ua2
omn7ig3 326m8g1 foe3ih2 j76mgs3 12b9r81 84km1j2 it6nko3 31iojr1 6o4dpc2 74jde13 52jkb31 gfm3ci2 5gejrl3
5p321a1 hgpn5s2 lcajf63 3tq2ns1 sht93b2 g6tf4b3 flk8e71 gem35r2 ikn7ua3 rfhr2j1 lmb2f42 uc35sn3 rdg1ch1
7kn3qu2 6tbeip3 t41eui1 l1c5ek2 ansm7f3 54q82u1 7t86932 h2aljt3 33c56f1 j643r22 2hfabq3 j4at591 dn46at2
u4rco23 kg4a1o1 nh4l372 pds28h3 8sk1451 p36sl92 puen5k3 t43u611 ce9rbd2 sbur6m3 d3g1621 l4s3qn2 sq6bec3
5a19l41 iu826o2 5ljipd3 l12c4p1 om4p952 qgduo83 397fec1 m82hag2 ncpf7i3 l3m1qt1 rt36jq2 9qnbm33 m8ltf71
91pgbr2 7eutq43 h4gdlk1 ui4e8a2 bk3j5o3 a98ski1 ns9m7t2 62hre33 o1uq5p1 in5g2d2 5alm3r3 6bo21u1 rolp432
5shoaf3 12fnc31 ghdsuf2 iqh2sb3 q551st1 1b39gp2 k92ed53 d1tf2r1 oic81u2 j89chs3 6m2cag1 51pif72 b3lift3
da1eqb1 qd2cub2 bjes893 l651o41 fba6kg2 jsr6d83 i16ped1 gtmu1e2 po2n5c3 r6tm1s1 2hr49l2 7fakbp3 o5c61h1
t1qd5c2 c7pk5h3 jjp7251 5e7ihj2 f9h4bk3 35qal21 58ae4o2 et6gcm3 82i5df1 6tcpon2 kor6a73 3659d11 ie9qa82
kgnlau3 5418591 931ds22 bd5m8i3 7982da1 ar7jiq2 n7ejul3 g18k2j1 lb1h942 9uhifd3 m1ghal1 m863ai2 7lrjte3
l6o32n1 nhb35m2 ouq9ga3 6nb15o1 amdsr92 7isaqg3 976o2m1 glfbq62 msnlg23 h4bc2e1 72qabs2 jokfq63 2qsa181
et53f12 74qpaj3 1p54rq1 th73uk2 7jhmfq3 31k5f61 qf7b9h2 on97i13 je4fgc1 b2m3d52 j6uton3 5c5gpb1 nda27l2
g6p2nj3 1a7p531 gb12hr2 ajnlit3 6j1qop1 5c2e8k2 pbm79d3 q1mp7l1 ednh392 mnp2sb3 9ii16r1 aqepbc2 rltgk73
61gbea1 uchn2a2 742bjn3 8el41i1 g1qd342 mods893 ail1j91 pn38gs2 gpduh43 1mr6651 3ba9qt2 i8qome3 o1mk3n1
q2dgjf2 k4mbsi3 9rs1721 dqop3b2 p9r6ek3 16shtm1 24mhk32 njc9es3 4qb37f1 g75t422 4u2inc3 21c94d1 1d9glp2
4jrlbp3 13dagh1 3j68ou2 fuitka3 h817ut1 ifkhj52 gfri413 ean4cg1 2loa3q2 5cnf623 e5l1mj1 3sefmj2 nge2k83
23h9671 bjd2f62 k24q5u3 jna93k1 4p82ge2 98k4um3 c325m61 5fah472 je297q3 a15g341 cdo9212 5pk8d33 q2u4681
bejh3g2 ma845r3 op1nde1 b5kdji2 pdtan63 b1rffc1 85q2io2 csep7g3 1tos2q1 65kse82 2aoreh3 5216mo1 p8t72n2
t9qo5f3 di54311 tc2uam2 t43jko3 626p5u1 docb5h2 r836el3 2gtf1s1 ajhn9d2 gl6rp53 8k61cj1 2o39ei2 kcasdp3
c9tu1l1 dlqapn2 jbmoru3 371n6d1 8h5mia2 g7ar5n3 2r5t161 mi43pf2 2juqag3 h1gi431 6ei9hb2 274sjf3 tn416s1
b9at3u2 k9e8it3 412ffg1 sqcgi82 8fas7k3 k1c25e1 o3m72r2 79hau33 si19at1 gak4sq2 tn4jer3 kat1su1 f7p3gs2
bg8rue3 c3n91m1 53aejh2 reu7ho3 f6jd3i1 rg89ap2 guna4c3 2ra8sq1 uoj3252 mjgua83 qs514p1 aeofug2 6nhfkq3
h25uh71 qd48c12 8oci943 1g69821 pjik5d2 ne5ci63 b741ca1 em9b4k2 gqej4m3 d73k5f1 52krjt2 ld5n6s3 oqr1cb1
cgdkj32 3rp6jl3 m51jfh1 af9fj42 k79rhb3 f465381 q724gj2 e7ou8h3 b832a51 iedq3c2 lfu7s93 i7991r1 8b65l22
cl2t6i3 pa23511 8dg4n92 9toe6a3 6u428o1 e92nf62 piu5jd3 4912jn1 1aecjo2 nsjp473 i5r5491 fd82sl2 2qu8d53
frgsbc1 r8k5272 9lsi6j3 5j96741 j8h1um2 3ehls23 m1l29k1 gcoi4e2 b8lef13 5mf4fq1 6qhb2j2 a5kohp3 1f95481
8q13dc2 m9ol413 a21i6j1 o6hglu2 l87ues3 f984o51 s23cao2 fkq6ci3 1dd4ko1 k24gtm2 o9b5ql3 nmp2531 fe8art2
lsehq23 eu712f1 2b4mcq2 u6hmrg3 1oc3e21 lh4og72 rn9hqa3 a4212e1 es6fd92 5imakr3 4bm3nc1 n6koi32 l48ush3
365a4u1 7la6b52 li2unf3 19hi5m1 pem5lg2 q7tf5c3 2ap1291 27doch2 97lkg53 f35d2g1 f92n3b2 7ohdj43 d21kib1
6pqbal2 qu6jtn3 fose1n1 gni7822 hkfjq33 ur426t1 n4iklp2 n2d9gq3 kg428a1 t47b9d2 jdlrob3 625b971 gd3c642
`;

/** Our own 416 cards. Card `id` is `DECK[id - 1]`. */
export const DECK: readonly DeckCard[] = CODES.trim()
  .split(/\s+/)
  .map((code, index) => {
    const digit = (place: number): number => Number.parseInt(code.charAt(place), 36);
    return { id: index + 1, numbers: [0, 1, 2, 3, 4].map(digit), target: digit(5), stars: digit(6) as Stars };
  });
