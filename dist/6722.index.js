"use strict";exports.id=6722,exports.ids=[6722],exports.modules={90622:((L,g,e)=>{e.d(g,{R:()=>n});var $=e(4854);function n(l){process.stdout.write(`slicegate: ${(0,$.$Q)((0,$.TN)(l),2e3).replaceAll("##[","## [")}
`)}}),22178:((L,g,e)=>{e.d(g,{a:()=>n});var $=e(4337);async function n(l){const _=await $.i.create();return l(_).finally(()=>_.close())}}),7539:((L,g,e)=>{e.d(g,{x:()=>n});var $=e(97072);class n extends $.w3{constructor(_,d){super(_),this.isAboutWorkflows=d}isAboutWorkflows}}),82568:((L,g,e)=>{e.d(g,{V:()=>C});var $=e(51455),n=e(76760),l=e(74995),_=e(7539),d=e(40075),j=e(69368),S=e(89681),T=e(26713),A=e(97072),E=e(4854);const y=2**31-1,r=[50,1e3,y],m=["--quiet","--no-tags","--no-write-fetch-head",
"--no-recurse-submodules"],P={retries:2,minTimeout:500};class C{constructor(s,a,p){this.store=s,this.url=a,this.origin=(0,S.s3)(a,p)}store;url;origin;git(s,a){return this.store.git.attempt(s,{env:this.origin.env,input:a})}read(s,a){return(0,l.Ay)(async()=>{const{exitCode:p,stdout:O,stderr:u}=await this.git(s,a);if(p===0)return O.toString();throw new A.w3(`git could not read ${this.url} (${(0,E.TN)(u)}). Check that the token may read its contents.`)},P)}async list(s){const a=s.map(u=>u.endsWith("\
/")?`${u}*`:u),p=s.every(u=>u.startsWith((0,T.Mi)("")))?["--heads"]:[],O=(0,T.Y4)(await this.read(["ls-remote",...p,this.url,...a]));return new Map([...O].filter(([u])=>s.some(t=>t.endsWith("/")?u.startsWith(t):u===t)))}async download(s,a){await this.read(["fetch",...m,`--depth=${a}`,"--stdin",this.url],s.map(p=>`+${p}:refs/have/${p}
`).join(""))}async fetchOnto(s,a){await this.store.commit(s)||(await this.store.git.text(["update-ref",`refs/have/${a}`,a]),await this.read(["fetch",...m,this.url,s]))}async hasSharedHistory(s){const{git:a,dir:p}=this.store,O=new Set((0,d.Dx)(await(0,$.readFile)((0,n.join)(p,"shallow"),"utf8").catch(()=>""))),u=(0,d.Dx)((await a.attempt(["merge-base","--octopus",...s])).stdout.toString());return!(0,d.Dx)(await a.text(["rev-list",...s,"--not",...u])).some(t=>O.has(t))}async fetch(s,a){const p=[...new Set(
s)],O=await Promise.all(p.map(t=>this.store.commit(t))),u=p.filter((t,i)=>!O[i]);u.length>0&&await this.download(u,a?r[0]:1);for(const t of a==="all"?[y]:a?r:[]){if(a==="shared"&&await this.hasSharedHistory(p))return;await this.download(await this.fetchedAmong(p),t)}}async fetchedAmong(s){const{git:a}=this.store,p=new Set((0,T.Y4)(await a.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,d.Dx)(await a.text(["rev-list",...s])).filter(u=>p.has(u))}async swap(s){
const a=s.flatMap(({from:t})=>t??[]);if(!this.store.origin.user)for(const{to:t}of s)await(0,j.UL)(this.store,this.origin,t,a);const O=["push","--quiet","--atomic","--no-verify",...s.map(({ref:t,from:i})=>`--force-with-lease=${t}:${i??""}`),this.url,...s.map(({ref:t,to:i})=>`${i}:${t}`)],u=s.map(({ref:t,to:i})=>({ref:t,from:i,to:i}));return(0,l.Ay)(async()=>{const{exitCode:t,stderr:i}=await this.git(O);if(t===0||!await(0,T.Q2)(this,u))return!0;if(await(0,T.Q2)(this,s))return!1;const h=`GitHub ref\
used the push (${(0,E.TN)(i)}).`;if(!i.includes("[remote rejected]"))throw new A.w3(`${h} Check that the token may write contents.`);const b=/\bworkflows?\b/i.test(i.replaceAll(this.url,"")),H=b?"The token may not push workflow files that no other branch has.":"Exempt the branches under `slicegate/` from that rule: `slicegate doctor` names it.",I=new _.x(`${h} ${H}`,b);throw/timeout/.test(i)?I:new l.lc(I)},P)}}}),91104:((L,g,e)=>{e.d(g,{FA:()=>A,Us:()=>T,f0:()=>S,j_:()=>j});var $=e(73024),n=e(26921),
l=e(49567);const _=n.Ikc({full_name:n.YjP()}).nullish(),d=n.Ikc({action:n.YjP().optional(),repository:n.Ikc({default_branch:n.YjP().optional(),private:n.zMY().optional()}).optional(),sender:n.Ikc({login:n.YjP()}).optional(),label:n.Ikc({name:n.YjP()}).optional(),inputs:n.Ikc({issue:l.Yj().optional(),ticket:n.YjP().optional()}).nullish(),issue:n.Ikc({number:n.Whr(),title:n.YjP(),body:n.YjP().nullable(),updated_at:n.YjP(),pull_request:n.L5J().optional()}).optional(),workflow_run:n.Ikc({head_sha:n.
YjP(),head_branch:n.YjP().nullable(),head_repository:_}).optional(),merge_group:n.Ikc({head_sha:n.YjP(),base_sha:n.YjP(),head_ref:n.YjP()}).optional()}),j=()=>d.parse(JSON.parse((0,$.readFileSync)(process.env.GITHUB_EVENT_PATH??"","utf8")));function S({issue:E,label:y,sender:r,action:m}){const P=m==="labeled"?y?.name:void 0;return E&&{number:E.number,title:E.title,body:E.body??"",label:P,sender:r?.login??"",updatedAt:E.updated_at}}const T=(E="")=>Number(/\/pr-(\d+)-\w+$/.exec(E)?.[1])||void 0,A=({
inputs:E})=>!!E?.ticket}),40722:((L,g,e)=>{e.d(g,{s:()=>et});var $=e(31421),n=e(77598),l=e(78474),_=e(51455),d=e(76760),j=e(38321),S=e(97072),T=e(81767),A=e(4854),E=e(73024),y=e(48161),r=e(94791),m=e(16113);const P=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,C=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,W=/CACHE(_DIR|_FOLDER)?$/i,s={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function a({
name:c,home:o}){const v=Object.entries(s).map(([f,M])=>[f,(0,d.join)((0,y.homedir)(),M)]).filter(([,f])=>(0,E.existsSync)(f)),w=Object.entries((0,m.a)({modelKeys:!1})).filter(([f,M])=>!P.test(f)&&!C.test(f)&&!(W.test(f)&&M.startsWith("/"))),{GEM_HOME:U,GEM_PATH:D}=process.env;return{...Object.fromEntries([...v,...w]),HOME:o,USER:c,LOGNAME:c,PATH:[(0,d.join)(o,".local/bin"),...(0,r.u)(),(0,d.join)(o,".gem/bin")].join(d.delimiter),GEM_HOME:(0,d.join)(o,".gem"),GEM_PATH:[U,D].filter(Boolean).join(d.
delimiter)+d.delimiter}}function p(c){const o=(0,d.join)((0,y.homedir)(),".local/lib");for(const v of(0,E.existsSync)(o)?(0,E.readdirSync)(o).filter(w=>w.startsWith("python")):[]){const w=(0,d.join)(c,".local/lib",v,"site-packages");(0,E.mkdirSync)(w,{recursive:!0}),(0,E.writeFileSync)((0,d.join)(w,"runner.pth"),`${(0,d.join)(o,v,"site-packages")}
`)}}var O=e(70267);const u=c=>`'${c.replaceAll("'","'\\''")}'`,t=c=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${u(c)}`,i=c=>`${t(c)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow,nodiratime "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function h(c,{home:o},{hidden:v,shown:w}){const U="rw,nosuid,nodev,symfollow,relatime",D=[...w.map(f=>({from:f,to:f,options:"ro"})),{from:`${c}/folders`,to:`${c}/folders`,options:U},{from:`${c}/home`,to:o,options:U}];return[...["passwd","group"].map(f=>`mount --bind -o ro "$base/${f}" /etc/${f}`),...D.map(({from:f},M)=>`exec {from${M}}<${u(f)}`),...v.map(f=>`mount -t tmpfs -o mode=${O.Zc.includes(f)?1777:755} hidden ${u(f)}`),...D.flatMap(({from:f,to:M,options:G},k)=>[(0,E.statSync)(
f).isDirectory()?`mkdir -p ${u(M)}`:`mkdir -p ${u((0,d.dirname)(M))}; : >${u(M)}`,`mount --no-canonicalize --bind -o ${G} /proc/self/fd/$from${k} ${u(M)}`,`exec {from${k}}<&-`])]}const b=(c,o,v)=>`${t(c)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${o.id}:${o.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${o.id} ] || chown -hR ${o.id}:${o.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${v.hidden.map(w=>`| ${u(w)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${h(c,o,v).join(`
`)}
  if [ "$2" = ro ]; then mount --bind -o ro "$1" "$1"; fi
  cd "$1"
  echo started >&$started
  exec {started}>&-
  # Slicegate cannot signal root's processes. It holds this lock for as long as the command may run.
  (flock $alive; kill -TERM 1) &
  trap 'exit 137' TERM
  (
    # Descriptors that we or the job left open would reach past the mounts.
    for path in /proc/self/fd/*; do fd=\${path##*/}; [ "$fd" -le 2 ] || exec {fd}<&-; done
    # bash ignores these in a background job. The env of uutils has no --default-signal to undo that.
    trap - INT QUIT
    exec setpriv --reuid ${o.id} --regid ${o.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i -- "\${command[@]}"
  ) <&0 &
  wait $!`,H=(c,{id:o})=>`${t(c)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${o} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,I=process.getuid?.()===0?[]:["sudo","-n","--"],R={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},N=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],Z=3e5,Y=c=>["bash","--norc","-c",c,"sandbox"],F=c=>new S.w3(`Slicegate cannot contain agents and tests on this runner (${(0,A.TN)(c)}). Use a Linux runner with passwordless sudo, such as ubuntu-24.04.\
 In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function q(c){const o=(0,n.randomInt)(1048576,2097152),v=`slicegate-${o}`,w="/home/slicegate-sandbox",U={passwd:`${v}:x:${o}:${o}::${w}:/bin/bash`,group:`${v}:x:${o}:`};for(const[D,f]of Object.entries(U))await(0,_.writeFile)((0,d.join)(c,D),`${f}
${await(0,_.readFile)(`/etc/${D}`,"utf8")}`);for(const D of["alive","busy"])await(0,_.writeFile)((0,d.join)(c,D),"");for(const D of["folders","home"])await(0,_.mkdir)((0,d.join)(c,D));return p((0,d.join)(c,"home")),{name:v,id:o,home:w}}async function tt(c){const o=(0,$.spawn)("/usr/bin/env",[...I,...Y(i(c))],{...R,detached:!0}),v=(0,l.once)(o,"exit");if(!await Promise.race([(0,l.once)(o.stdout,"data"),(0,l.once)(o.stdout,"end").then(()=>!1)])){const w=await(0,j.text)(o.stderr);throw await(0,_.rm)(
c,{recursive:!0,force:!0}),F(w)}for(const w of[o,...o.stdio])w.unref();return async()=>{o.ref(),o.stdin.destroy(),await v}}async function et(c=[]){if(process.platform!=="linux")throw F(`it runs ${process.platform}`);const o=await(0,_.realpath)(await(0,_.mkdtemp)("/var/tmp/slicegate-")),v=await q(o),w=a(v),U=Y(b(o,v,(0,O.De)(w,c))),D=await tt(o),f=new AbortController,M=x=>(0,d.join)(o,x);async function G({argv:x,cwd:K,env:nt,readOnly:ot,signal:J,...st}){const rt=[...Object.entries({...w,...nt}).filter(
([,B])=>B!==void 0).map(B=>B.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...x];await(0,_.writeFile)(M("command"),rt.map(B=>`${B}\0`).join(""));const Q=B=>["flock","--close",M(B)],z=await(0,T.R3)({...st,...R,argv:[...Q("alive"),...I,...Q("busy"),...N,...U,K,ot?"ro":"rw"],signal:AbortSignal.any([f.signal,...J?[J]:[]])}),it=[...I,...Y(H(o,v))],X=await(0,T.R3)({...R,argv:it,timeoutMs:Z});if(X.exitCode!==0)throw F(X.stderr);if(!(await(0,_.readFile)(M("command"),"utf8")===`started
`)&&!z.ended)throw F(z.stderr);return z}let k=Promise.resolve();function V(x){const K=k.then(x);return k=K.catch(()=>{}),K}return{isolated:!0,folder:x=>V(()=>(0,_.mkdtemp)((0,d.join)(M("folders"),`${x}-`))),run:x=>V(()=>G(x)),close:()=>(f.abort(),V(D))}}}),70267:((L,g,e)=>{e.d(g,{De:()=>u,XW:()=>s,Zc:()=>d});var $=e(73024),n=e(48161),l=e(76760),_=e(94791);const d=["/tmp","/var/tmp","/dev/shm"],j=["/home","/root","/run","/github","/opt/hca","/opt/runner"],S=["RUNNER_TEMP","RUNNER_WORKSPACE","GITH\
UB_WORKSPACE"],T=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(t=>`GITHUB_${t}`),A=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],E=/^(\.?bin|sbin|shims|condabin)$/,y=(t,i)=>`${t}/`.startsWith(`${i}/`),r=t=>(0,l.isAbsolute)(t)&&(0,$.existsSync)(t),m=t=>$.realpathSync.native(t),P=t=>t.flatMap(i=>process.env[i]??[]);function C(t){const i=(0,$.statSync)(t);return(i.isDirectory()||i.isFile())&&(i.mode&4)!==0}function W(t){const i=[...new Set(t)];
return i.filter(h=>!i.some(b=>b!==h&&y(h,b)))}function s(){const t=(0,l.resolve)(process.env.RUNNER_TOOL_CACHE||(0,l.join)((0,n.homedir)(),".cache/slicegate"));return(0,$.mkdirSync)(t,{recursive:!0}),t}function a(){const t=P(T),i=P(["RUNNER_TEMP"]).map(h=>(0,l.resolve)(h,"../..")).filter(h=>(0,$.existsSync)((0,l.join)(h,".runner")));return[...d,...j,(0,n.homedir)(),(0,n.tmpdir)(),...i,...P(S),...t].concat(t.map(h=>(0,l.dirname)(h))).filter(r).map(m).filter(h=>h!=="/")}function p(){const t=(0,_.u)().
filter(h=>r(h)&&C(h)&&(0,$.statSync)(h).isDirectory()),i=[...new Set(t.map(m))].flatMap(h=>(0,$.readdirSync)(h,{withFileTypes:!0}).filter(b=>b.isSymbolicLink()).map(({name:b})=>(0,l.join)(h,b)).filter(r).map(b=>(0,l.dirname)(m(b))));return[...new Set([...t,...i,(0,l.dirname)(process.execPath)])]}function O(t){const i=t.indexOf("/node_modules/");return i>=0?[t,(0,l.join)(t.slice(0,i),"node_modules")]:E.test((0,l.basename)(t))?[t,(0,l.dirname)(t),(0,l.join)(t,"../lib")]:[t]}function u(t,i){const h=a(),
b=W(h),H=Object.values(t).flatMap(R=>R.split(l.delimiter)),I=[...p().flatMap(O),...H,...i,s(),...A].filter(r).filter(R=>!h.some(N=>y(N,m(R)))&&m(R)!=="/").filter(C).flatMap(R=>[(0,l.resolve)(R),m(R)]).filter(R=>b.some(N=>y(R,N)));return{hidden:b,shown:W(I)}}}),4854:((L,g,e)=>{e.d(g,{$Q:()=>_,RT:()=>d,TN:()=>j,U9:()=>n,Z7:()=>E,g$:()=>S,h0:()=>l,plainTable:()=>A,pv:()=>y,zN:()=>T});var $=e(57975);const n=(r,m)=>`${r} ${m}${r===1?"":"s"}`,l=r=>r.slice(0,7),_=(r,m)=>r.length>m?`${r.slice(0,m-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`:r,d=(r,m)=>r.length>m?`\u2026${r.slice(1-m)}`:r,j=r=>(0,$.stripVTControlCharacters)(r).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),S=r=>r.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),m=>m.startsWith("\x1B")?"":m).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function T(r,m=5){const P=r.length-m;return r.slice(0,m).join(", ")+(P>0?` and ${P} more`:"")}function A(r,m){const P=[r,...m].map(s=>s.map(j)),C=r.map((s,a)=>P.reduce((p,O)=>Math.max(p,O[a]?.length??0),0)),W=(s,a)=>s.padEnd(C[a]??0);return P.map(s=>s.map(W).join("  ").trimEnd()).join(`
`)}const E=r=>`${r.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`,y=r=>r.toLowerCase().replace(/[_-]/g,"")})};
